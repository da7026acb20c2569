package trickshot;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Runs a program of many mutants once for each; mutants.py has the protocol. */
public class Driver {
    // A thread cannot be stopped from outside, so time is counted in the turns of its loops.
    private static final long TURNS_PER_MILLISECOND = 20000;
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    public static int mutant;
    private static long turnsLeft;
    private static volatile boolean failed;

    private static class Exit extends Error {}

    public static void turn() {
        if (--turnsLeft < 0) exit(1);
    }

    public static void exit(int code) {
        failed |= code != 0;
        throw new Exit();
    }

    /** Loads the program afresh, so that its static fields start again. */
    private static class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Driver.class.getName())) return Driver.class;
            if (!classFiles.containsKey(name)) {
                String path = "/" + name.replace('.', '/') + ".class";
                try (DataInputStream in = new DataInputStream(Driver.class.getResourceAsStream(path))) {
                    classFiles.put(name, readAll(in));
                } catch (IOException | NullPointerException missing) {
                    throw new ClassNotFoundException(name);
                }
            }
            return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
        }
    }

    private static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        for (int size; (size = in.read(block)) > 0; ) all.write(block, 0, size);
        return all.toByteArray();
    }

    public static void main(String[] words) throws Exception {
        long milliseconds = Long.parseLong(System.getenv("TRICKSHOT_MILLISECONDS"));
        final int mostBytes = Integer.parseInt(System.getenv("TRICKSHOT_BYTES"));
        FileInputStream input = new FileInputStream(FileDescriptor.in);
        byte[] given = readAll(input);
        PrintStream report = System.out;
        System.setErr(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {}); // the output will tell
        for (String number : System.getenv("TRICKSHOT_MUTANTS").split(" ")) {
            mutant = Integer.parseInt(number);
            turnsLeft = milliseconds * TURNS_PER_MILLISECOND;
            failed = false;
            ByteArrayOutputStream output = new ByteArrayOutputStream() {
                @Override
                public void write(byte[] bytes, int from, int length) {
                    if (size() > mostBytes) exit(1);
                    super.write(bytes, from, length);
                }
            };
            input.getChannel().position(0);
            System.setIn(new ByteArrayInputStream(given));
            System.setOut(new PrintStream(output));
            ThreadGroup threads = new ThreadGroup("mutant");
            Thread[] living = {new Thread(threads, Driver::runMain, "main", 8 << 20)};
            living[0].start();
            do {
                living[0].join(2000 + 10 * milliseconds);
                if (living[0].isAlive()) Runtime.getRuntime().halt(1);
            } while (threads.enumerate(living) > 0);
            if (!failed) output.writeTo(report);
            long used = milliseconds - turnsLeft / TURNS_PER_MILLISECOND;
            report.print("\u001e\u001f" + (failed ? "0 " : "1 ") + used + "\n");
            report.flush();
        }
    }

    private static void runMain() {
        try {
            Class<?> program = new Loader().loadClass(System.getenv("TRICKSHOT_MAIN"));
            Method main = program.getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable fault) {
            failed |= !(fault.getCause() instanceof Exit);
        }
    }
}
