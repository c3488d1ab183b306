package nib.nibool.jvm;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Holds one program's generated classes, whose names begin with {@code nib$}, as {@code java.options} expects. A routine's class is generated when Java first links a call to it. */
public final class CodeLoader extends ClassLoader {
    private final Map<String, Supplier<Bytecode>> promised = new HashMap<>();
    private final Map<Class<?>, List<Object>> constants = new LinkedHashMap<>();

    CodeLoader() {
        super(CodeLoader.class.getClassLoader());
    }

    /** How a generated class gets the objects for its static final fields, which HotSpot takes as constants. */
    public static Object constant(Class<?> generated, int index) {
        return ((CodeLoader) generated.getClassLoader()).constantOf(generated, index);
    }

    private synchronized Object constantOf(Class<?> generated, int index) {
        return Objects.requireNonNull(constants.get(generated)).get(index);
    }

    synchronized void promise(String name, Supplier<Bytecode> generator) {
        promised.putIfAbsent(name, generator);
    }

    boolean has(String name) {
        return findLoadedClass(name) != null;
    }

    synchronized List<Class<?>> classes() {
        return List.copyOf(constants.keySet());
    }

    synchronized CompiledCode instantiate(Bytecode code) {
        Class<?> known = findLoadedClass(code.className);
        try {
            return (CompiledCode)
                    (known != null ? known : define(code)).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(code.className, e);
        }
    }

    /** Our own names are not looked for in the parent, which would search every jar for them. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Supplier<Bytecode> generator = promised.get(name);
        return generator == null || has(name) ? super.loadClass(name, resolve) : define(generator.get());
    }

    private Class<?> define(Bytecode code) {
        byte[] bytes = code.toBytes();
        Class<?> defined = defineClass(code.className, bytes, 0, bytes.length);
        constants.put(defined, code.constants);
        return defined;
    }
}
