/** A one-way road between two towns. */
record Edge(int from, int to, int length) {}
