package org.queensjudge.internal.model.result;

import java.util.List;
import java.util.Map;

/**
 * A value that shows a mistake.
 *
 * @param remark what is wrong with it, or an empty string
 * @param text the value written out, for when there is no grid
 * @param grid its cells by row, each one printable character; may be empty
 * @param symbols how a page should draw some cells
 */
public record Exhibit(
        String title,
        String remark,
        String text,
        List<List<String>> grid,
        List<Cell> marks,
        Map<String, String> symbols) {

    public record Cell(int row, int column) {}
}
