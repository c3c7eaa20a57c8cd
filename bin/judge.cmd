@echo off
rem Runs the judge on Windows. Builds the jar if it is missing; after changing the judge, run mvn package.
setlocal
set "CHECKOUT=%~dp0.."
set "JAR=%CHECKOUT%\judge\cli\target\queens-judge.jar"
set "MODULE=cli"
if "%~1"=="serve" set "MODULE=server"
if "%~1"=="work" set "MODULE=server"
if "%~1"=="admin" set "MODULE=server"
if "%MODULE%"=="server" set "JAR=%CHECKOUT%\judge\server\target\queens-judge-server.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not exist "%JAR%" call mvn -B -q -f "%CHECKOUT%\pom.xml" package -pl judge/%MODULE% -am -Dmaven.test.skip=true 1>&2
if not exist "%JAR%" exit /b 2
"%JAVA%" -XX:TieredStopAtLevel=1 "-Dqueensjudge.home=%CHECKOUT%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%
