package nib.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Java says nothing of a method that is missing from {@code java.options}, or of a name there that matches none. */
class InliningTest {
    private static final String OPTION = "-XX:CompileCommand=inline,";

    private final Set<String> called = new TreeSet<>();

    @Test
    void allThatTheFastPathCallsIsInlined() throws Exception {
        Set<String> listed = new TreeSet<>();
        for (String line : Files.readAllLines(Nib.ROOT.resolve("game/app/src/main/bin/java.options"))) {
            if (line.startsWith(OPTION)) {
                listed.add(line.substring(OPTION.length()));
            }
        }
        addCallsOf(Class.forName("nib.nibool.machine.FastPath"), "run");
        assertEquals(called, listed);
    }

    private void addCallsOf(Class<?> type, String method) {
        MethodVisitor calls = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                if (owner.startsWith("nib/")) {
                    Class<?> declarer = declarerOf(Type.getObjectType(owner).getClassName(), name);
                    if (called.add(declarer.getName() + "::" + name)) {
                        addCallsOf(declarer, name);
                    }
                }
            }
        };
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String descriptor, String generic, String[] all) {
                return name.equals(method) ? calls : null;
            }
        };
        try {
            new ClassReader(type.getName()).accept(methods, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Class<?> declarerOf(String className, String method) {
        try {
            Class<?> type = Class.forName(className);
            while (Arrays.stream(type.getDeclaredMethods())
                    .noneMatch(each -> each.getName().equals(method))) {
                type = type.getSuperclass();
            }
            return type;
        } catch (ClassNotFoundException e) {
            throw new LinkageError(className, e);
        }
    }
}
