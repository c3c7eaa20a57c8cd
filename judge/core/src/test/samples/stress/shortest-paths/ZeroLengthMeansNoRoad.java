// The matrix uses 0 for no road, so roads of length 0 are lost.
class Solution {
    public long[] distances(int n, List<Edge> edges, int start) {
        int[][] road = new int[n][n];
        for (Edge edge : edges) {
            int old = road[edge.from()][edge.to()];
            if (old == 0 || edge.length() < old) road[edge.from()][edge.to()] = edge.length();
        }
        long[] best = new long[n];
        Arrays.fill(best, -1);
        best[start] = 0;
        boolean[] done = new boolean[n];
        while (true) {
            int next = -1;
            for (int town = 0; town < n; town++) {
                if (!done[town] && best[town] >= 0 && (next < 0 || best[town] < best[next])) next = town;
            }
            if (next < 0) return best;
            done[next] = true;
            for (int town = 0; town < n; town++) {
                if (road[next][town] == 0) continue;
                long through = best[next] + road[next][town];
                if (best[town] < 0 || through < best[town]) best[town] = through;
            }
        }
    }
}
