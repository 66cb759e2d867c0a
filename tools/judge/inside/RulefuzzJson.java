/** The JSON of a Java function's driver. Names are given in full, as the user's classes may hide the usual ones. */
abstract class RulefuzzJson {
  private static final java.lang.String ESCAPES = "b\bf\fn\nr\rt\t";

  /** Stands for null in a tree's values, where a plain null is an empty tree. */
  static final java.lang.Object GAP = new java.lang.StringBuilder("null");

  final java.lang.StringBuilder result = new java.lang.StringBuilder();
  private java.lang.String input = "";
  private int at;

  /** Calls the function with the lines of the input, and writes its result. */
  abstract void call(java.util.List<?> given) throws Throwable;

  /** A node as the list of its values, and anything else as it is. */
  abstract java.lang.Object plain(java.lang.Object value);

  /** Drops what the function prints, but for the marks of a schema. */
  private static final class Quiet extends java.io.PrintStream {
    final java.io.PrintStream real = System.out;

    Quiet() {
      super(java.io.OutputStream.nullOutputStream());
    }

    @Override
    public void print(java.lang.String text) {
      if (text != null && text.startsWith("\2")) real.print(text);
    }
  }

  final void drive() throws Throwable {
    Quiet quiet = new Quiet();
    System.setOut(quiet);
    input = new java.lang.String(System.in.readAllBytes(), "UTF-8");
    call(takeItems());
    quiet.real.write(result.append('\n').toString().getBytes("UTF-8"));
    quiet.real.flush();
  }

  private java.util.List<java.lang.Object> takeItems() {
    java.util.List<java.lang.Object> items = new java.util.ArrayList<>();
    while (at < input.length()) {
      char first = input.charAt(at++);
      if (first == ']') break;
      if (first > ' ' && first != ',') items.add(first == '[' ? takeItems() : first == '"' ? takeString() : takeWord());
    }
    return items;
  }

  private java.lang.String takeString() {
    java.lang.StringBuilder text = new java.lang.StringBuilder();
    for (char letter; (letter = input.charAt(at++)) != '"'; text.append(letter)) {
      if (letter != '\\') continue;
      letter = input.charAt(at++);
      if (letter == 'u') {
        letter = (char) Integer.parseInt(input.substring(at, at += 4), 16);
      } else if (ESCAPES.indexOf(letter) >= 0) {
        letter = ESCAPES.charAt(ESCAPES.indexOf(letter) + 1);
      }
    }
    return text.toString();
  }

  /** A number stays its text. */
  private java.lang.Object takeWord() {
    int start = at - 1;
    while (at < input.length() && input.charAt(at) > ' ' && input.charAt(at) != ',' && input.charAt(at) != ']') at++;
    char first = input.charAt(start);
    return first == 'n' ? null : first > '9' ? Boolean.valueOf(first == 't') : input.substring(start, at);
  }

  static java.util.List<?> items(java.lang.Object value) {
    return (java.util.List<?>) value;
  }

  static long whole(java.lang.Object value) {
    return Long.parseLong((java.lang.String) value);
  }

  static double real(java.lang.Object value) {
    return Double.parseDouble((java.lang.String) value);
  }

  final void write(java.lang.Object given, boolean nullIsEmpty) {
    java.lang.Object value = plain(given);
    if (value == null || value == GAP || value instanceof Number || value instanceof Boolean) {
      result.append(value == null && nullIsEmpty ? "[]" : value);
    } else if (value instanceof CharSequence || value instanceof Character) {
      writeString(value.toString());
    } else {
      int start = result.append('[').length();
      for (java.lang.Object item : itemsOf(value)) {
        if (result.length() > start) result.append(',');
        write(item, nullIsEmpty);
      }
      result.append(']');
    }
  }

  private static Iterable<?> itemsOf(java.lang.Object value) {
    if (value instanceof java.lang.Object[]) return java.util.Arrays.asList((java.lang.Object[]) value);
    java.util.List<java.lang.Object> items = new java.util.ArrayList<>();
    if (value instanceof int[]) for (int item : (int[]) value) items.add(item);
    else if (value instanceof long[]) for (long item : (long[]) value) items.add(item);
    else if (value instanceof short[]) for (short item : (short[]) value) items.add(item);
    else if (value instanceof byte[]) for (byte item : (byte[]) value) items.add(item);
    else if (value instanceof double[]) for (double item : (double[]) value) items.add(item);
    else if (value instanceof float[]) for (float item : (float[]) value) items.add(item);
    else if (value instanceof char[]) for (char item : (char[]) value) items.add(item);
    else if (value instanceof boolean[]) for (boolean item : (boolean[]) value) items.add(item);
    else return (Iterable<?>) value;
    return items;
  }

  private void writeString(java.lang.String text) {
    result.append('"');
    for (char letter : text.toCharArray()) {
      if (letter == '"' || letter == '\\') result.append('\\');
      if (letter >= ' ') result.append(letter);
      else result.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
    }
    result.append('"');
  }
}
