/* The native baselines: textbook loops over every move. Usage: baselines bean|squares SIZE. Prints a checksum and seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The sum of the bean game's Grundy values below `size`. Play reaches x + 2y <= 3m and 2x + y <= 3m. */
static long long bean(int size) {
  int m = size - 1, side = 3 * m / 2 + 1;
  /* Rows of an odd length, so that a diagonal does not fall into a few cache sets. */
  size_t stride = (size_t)(side + 16) | 1;
  unsigned short *grundy = calloc(side * stride, sizeof *grundy);
  int *seen = calloc(2 * side, sizeof *seen), turn = 0;
  long long sum = 0;
  for (int total = 0; total <= 2 * m; total++) {
    for (int x = 0; x <= total; x++) {
      int y = total - x, mex = 0;
      if (x + 2 * y > 3 * m || 2 * x + y > 3 * m) continue;
      turn++;
      for (int n = 1; 2 * n <= x; n++) seen[grundy[(x - 2 * n) * stride + y + n]] = turn;
      for (int n = 1; 2 * n <= y; n++) seen[grundy[(x + n) * stride + y - 2 * n]] = turn;
      while (seen[mex] == turn) mex++;
      grundy[x * stride + y] = mex;
      if (x < size && y < size) sum += mex;
    }
  }
  return sum;
}

/* How many heaps below `size` lose at subtract-a-square. */
static long long squares(int size) {
  char *wins = calloc(size, 1);
  long long losing = 0;
  for (long long heap = 0; heap < size; heap++) {
    if (wins[heap]) continue;
    losing++;
    for (long long n = 1; heap + n * n < size; n++) wins[heap + n * n] = 1;
  }
  return losing;
}

int main(int count, char **args) {
  if (count != 3) return 2;
  struct timespec start, end;
  timespec_get(&start, TIME_UTC);
  long long checksum = (strcmp(args[1], "bean") ? squares : bean)(atoi(args[2]));
  timespec_get(&end, TIME_UTC);
  printf("{\"checksum\": %lld, \"seconds\": %f}\n", checksum, end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9);
}
