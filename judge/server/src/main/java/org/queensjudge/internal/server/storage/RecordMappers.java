package org.queensjudge.internal.server.storage;

import java.lang.reflect.Constructor;
import java.lang.reflect.Type;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Maps a row to any record, by matching column names to component names: {@code user_id} fills {@code userId}. An
 * {@code Optional} component is empty for NULL, and a primitive one is 0 or false.
 */
final class RecordMappers implements RowMapperFactory {
    private static final ClassValue<RowMapper<?>> MAPPERS = new ClassValue<>() {
        @Override
        protected RowMapper<?> computeValue(Class<?> type) {
            // JDBI cannot call the constructor of a record that is private to its store without this.
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return new CachingMapper<>(ConstructorMapper.of(constructor));
        }
    };

    /** JDBI matches the columns to the components for every query, which takes longer than most queries do. */
    private static final class CachingMapper<T> implements RowMapper<T> {
        private final RowMapper<T> mapper;
        private final Map<List<String>, RowMapper<T>> byColumns = new ConcurrentHashMap<>();

        CachingMapper(RowMapper<T> mapper) {
            this.mapper = mapper;
        }

        @Override
        public T map(ResultSet row, StatementContext context) throws SQLException {
            return specialize(row, context).map(row, context);
        }

        @Override
        public RowMapper<T> specialize(ResultSet rows, StatementContext context) throws SQLException {
            ResultSetMetaData about = rows.getMetaData();
            List<String> columns = new ArrayList<>();
            for (int column = 1; column <= about.getColumnCount(); column++) {
                columns.add(about.getColumnLabel(column));
            }
            RowMapper<T> matched = byColumns.get(columns);
            if (matched == null) {
                matched = mapper.specialize(rows, context);
                byColumns.put(columns, matched);
            }
            return matched;
        }
    }

    private RecordMappers() {}

    /** Also maps the types that the tables hold in a form of their own: texts, instants and time zones. */
    static Jdbi installIn(Jdbi jdbi) {
        return jdbi.registerRowMapper(new RecordMappers())
                .registerArgument(new StorableText())
                .registerColumnMapper(Instant.class, (row, column, unused) -> {
                    long millis = row.getLong(column);
                    return row.wasNull() ? null : Instant.ofEpochMilli(millis);
                })
                .registerColumnMapper(ZoneId.class, (row, column, unused) -> ZoneId.of(row.getString(column)));
    }

    @Override
    public Optional<RowMapper<?>> build(Type type, ConfigRegistry config) {
        return type instanceof Class<?> record && record.isRecord() && record.getDeclaredConstructors().length == 1
                ? Optional.of(MAPPERS.get(record))
                : Optional.empty();
    }
}
