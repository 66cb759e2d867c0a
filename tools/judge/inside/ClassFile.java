import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.regex.Pattern;

/** The constant pool of a class, which names all that the class uses. */
final class ClassFile {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
  private static final int[] SIZE_BY_TAG = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int COUNT_OFFSET = 8;

  private static final Pattern PLATFORM = Pattern.compile("(javax?|jdk|sun|com/sun)/.*");
  private static final Pattern STATELESS =
      Pattern.compile(
          "java/(lang|util|util/(function|stream|regex)|io|math|text|nio/charset)/[^/]+|java/awt/Point\\..*"
              + "|java/lang/invoke/(LambdaMetafactory|StringConcatFactory)\\..*|java/lang/runtime/.*");
  private static final Pattern SHARED =
      Pattern.compile(
          ".*/(Runtime|Process\\w*|ClassLoader|ThreadGroup|Module|Timer|FileDescriptor|ServiceLoader|ResourceBundle)\\..*"
              + "|.*/System\\.(?!(in|out|err|setIn|setOut|setErr|exit|arraycopy|getProperty|lineSeparator"
              + "|nanoTime|currentTimeMillis|gc)$).*"
              + "|.*/Class\\.(?!(desiredAssertionStatus|getName|getSimpleName)$).*"
              + "|.*\\.(setDefault\\w*|parallel\\w*|intern|getAllStackTraces|getContextClassLoader)");

  private final ByteBuffer bytes;
  private final int[] offsets;
  private final List<Integer> members = new ArrayList<>();
  private final int poolEnd;

  ClassFile(byte[] content) {
    bytes = ByteBuffer.wrap(content);
    offsets = new int[bytes.getChar(COUNT_OFFSET)];
    int at = COUNT_OFFSET + 2;
    for (int index = 1; index < offsets.length; index++) {
      int tag = content[at++];
      offsets[index] = at;
      if (tag >= FIELD && tag <= INTERFACE_METHOD) members.add(at);
      if (tag == LONG || tag == DOUBLE) index++;
      at += tag == UTF8 ? 2 + bytes.getChar(at) : SIZE_BY_TAG[tag];
    }
    poolEnd = at;
  }

  /** The name held by the class or name-and-type entry whose index stands at `at`. */
  private String nameAt(int at) throws IOException {
    int text = offsets[bytes.getChar(offsets[bytes.getChar(at)])];
    return new DataInputStream(new ByteArrayInputStream(bytes.array(), text, poolEnd - text)).readUTF();
  }

  private String memberAt(int at) throws IOException {
    return nameAt(at) + "." + nameAt(at + 2);
  }

  /** Whether it may use a part of the platform that a new class loader does not renew. */
  boolean reachesSharedState() throws IOException {
    for (int at : members) {
      String member = memberAt(at);
      if (!PLATFORM.matcher(member).matches()) continue;
      if (!STATELESS.matcher(member).matches() || SHARED.matcher(member).matches()) return true;
    }
    return false;
  }

  byte[] withExitRedirectedTo(String className) throws IOException {
    for (int at : members) {
      if (memberAt(at).equals("java/lang/System.exit")) bytes.putChar(at, (char) (offsets.length + 1));
    }
    bytes.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(bytes.array(), 0, poolEnd);
    out.writeByte(UTF8);
    out.writeUTF(className);
    out.writeByte(CLASS);
    out.writeShort(offsets.length);
    out.write(bytes.array(), poolEnd, bytes.limit() - poolEnd);
    return patched.toByteArray();
  }
}
