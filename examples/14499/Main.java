import java.util.Scanner;

/** The rolling die. */
public class Main {
  static final int[][] STEPS = {{}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
  // Faces: top, east, west, north, south, bottom. After a command, face i shows what face SOURCE[command][i] did.
  static final int[][] SOURCE = {{}, {2, 0, 5, 3, 4, 1}, {1, 5, 0, 3, 4, 2}, {4, 1, 2, 0, 5, 3}, {3, 1, 2, 5, 0, 4}};
  static int[] die = new int[6];

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt(), columns = in.nextInt(), row = in.nextInt(), column = in.nextInt(), count = in.nextInt();
    int[][] map = new int[rows][columns];
    for (int i = 0; i < rows * columns; i++) map[i / columns][i % columns] = in.nextInt();
    StringBuilder tops = new StringBuilder();
    while (count-- > 0) {
      int command = in.nextInt();
      int r = row + STEPS[command][0], c = column + STEPS[command][1];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      row = r;
      column = c;
      int[] old = die.clone();
      for (int face = 0; face < 6; face++) die[face] = old[SOURCE[command][face]];
      if (map[row][column] == 0) {
        map[row][column] = die[5];
      } else {
        die[5] = map[row][column];
        map[row][column] = 0;
      }
      tops.append(die[0]).append('\n');
    }
    System.out.print(tops);
  }
}
