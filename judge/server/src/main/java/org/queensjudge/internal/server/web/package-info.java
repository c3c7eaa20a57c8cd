/** What every feature shares of HTTP: routes and who may use them, requests, refusals, pages. */
@NullMarked
package org.queensjudge.internal.server.web;

import org.jspecify.annotations.NullMarked;
