import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.jar.JarFile;

/**
 * Runs a Java or Kotlin submission once for each request, each time in a new class loader.
 * Usage: RulefuzzServer CLASSPATH [MAIN_CLASS]. protocol.hpp describes the exchange.
 */
public final class RulefuzzServer {
  private static final int UNSUPPORTED = 2;
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  private static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  private static volatile Integer status;
  private static volatile boolean unsupported;
  private static URLClassLoader files;

  /** Takes the place of System.exit in the submission's classes. */
  public static void exit(int code) {
    if (status == null) status = code;
    throw new Error("exit");
  }

  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(RulefuzzServer.class.getName())) return RulefuzzServer.class;
      byte[] bytes = classBytes(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static synchronized byte[] classBytes(String name) throws ClassNotFoundException {
    if (CLASSES.containsKey(name)) return CLASSES.get(name);
    URL file = files.findResource(name.replace('.', '/') + ".class");
    if (file == null) throw new ClassNotFoundException(name);
    try (InputStream stream = file.openStream()) {
      ClassFile parsed = new ClassFile(stream.readAllBytes());
      unsupported |= !name.startsWith("kotlin.") && parsed.reachesSharedState();
      CLASSES.put(name, parsed.withExitRedirectedTo(RulefuzzServer.class.getName()));
      return CLASSES.get(name);
    } catch (IOException error) {
      unsupported = true;
      throw new ClassNotFoundException(name, error);
    }
  }

  /** Standard output that stays open, and takes nothing after an exit. */
  private static final class Output extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (status == null && count <= 17 << 20) super.write(bytes, offset, length);
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }
  }

  /** A JVM does not flush standard output as it ends, and how much is lost then differs by version. */
  private static final class Buffer extends BufferedOutputStream {
    Buffer(Output output) {
      super(output);
    }

    boolean holdsOutput() {
      return count > 0;
    }
  }

  private static void callMain(String mainClass) {
    try {
      Method main = Class.forName(mainClass, true, new FreshLoader()).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | LinkageError error) {
      if (status == null) status = 1;
    }
  }

  private static void runOnce(String mainClass, ThreadGroup threads, InputStream stdin) throws Exception {
    status = null;
    Output output = new Output();
    Buffer buffer = new Buffer(output);
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(stdin.readAllBytes())));
    System.setOut(new PrintStream(buffer, true, "UTF-8"));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    Thread[] running = {new Thread(threads, () -> callMain(mainClass), "main")};
    running[0].start();
    do {
      // The wait may end just after a call of exit, so only a thread that outlasts a further one has run on.
      boolean hasExited = status != null;
      running[0].join(hasExited ? 500 : 50);
      if (running[0].isAlive() && (hasExited || running[0].isDaemon())) unsupported = true;
    } while (!unsupported && threads.enumerate(running) > 0);
    unsupported |= buffer.holdsOutput();
    output.writeTo(STDOUT);
  }

  public static void main(String[] arguments) throws Exception {
    files = new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()}, null);
    String mainClass = arguments.length > 1 ? arguments[1] : null;
    if (mainClass == null) {
      try (JarFile jar = new JarFile(arguments[0])) {
        mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
      }
    }
    ThreadGroup threads = new ThreadGroup("submission");
    InputStream stdin = new FileInputStream(FileDescriptor.in);
    try (InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
      while (requests.read() >= 0) {
        runOnce(mainClass, threads, stdin);
        int code = status == null ? 0 : status & 255;
        replies.write(((code << 8) + " 0 0 " + (unsupported ? UNSUPPORTED : 0) + "\n").getBytes("UTF-8"));
      }
    }
  }
}
