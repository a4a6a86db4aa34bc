package dev.scree.platform.command;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the process's output streams. It never throws and never closes. */
public final class StandardStream extends OutputStream {
    public static final StandardStream OUT = new StandardStream(FileDescriptor.out);
    public static final StandardStream ERR = new StandardStream(FileDescriptor.err);

    private final OutputStream out;
    private volatile @Nullable IOException failure;

    private StandardStream(FileDescriptor descriptor) {
        out = new FileOutputStream(descriptor);
    }

    /** Why some of the output was lost. A reader that has gone away is no loss, but a full disk is. */
    Optional<String> loss() {
        return Optional.ofNullable(failure)
                .map(IOException::getMessage)
                .filter(message -> !message.contains("Broken pipe"));
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (failure == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException lost) {
            failure = lost;
        }
    }
}
