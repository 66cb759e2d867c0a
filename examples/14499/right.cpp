// The rolling die, with its faces in an array.
#include <array>
#include <cstdio>

int main() {
  int rows = 0;
  int columns = 0;
  int row = 0;
  int column = 0;
  int count = 0;
  if (std::scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &count) != 5) return 1;
  std::array<std::array<int, 20>, 20> map{};
  for (int i = 0; i < rows * columns; ++i) {
    if (std::scanf("%d", &map[i / columns][i % columns]) != 1) return 1;
  }
  // Faces: top, east, west, north, south, bottom. After a command, face i shows what face kSource[command][i] did.
  constexpr std::array<std::array<int, 6>, 5> kSource{
      {{}, {2, 0, 5, 3, 4, 1}, {1, 5, 0, 3, 4, 2}, {4, 1, 2, 0, 5, 3}, {3, 1, 2, 5, 0, 4}}};
  constexpr std::array kDown{0, 0, 0, -1, 1};
  constexpr std::array kAcross{0, 1, -1, 0, 0};
  std::array<int, 6> die{};
  for (int command = 0; count-- > 0 && std::scanf("%d", &command) == 1;) {
    const int r = row + kDown[command];
    const int c = column + kAcross[command];
    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
    row = r;
    column = c;
    const std::array<int, 6> old = die;
    for (int face = 0; face < 6; ++face) die[face] = old[kSource[command][face]];
    int& cell = map[row][column];
    if (cell == 0) {
      cell = die[5];
    } else {
      die[5] = cell;
      cell = 0;
    }
    std::printf("%d\n", die[0]);
  }
}
