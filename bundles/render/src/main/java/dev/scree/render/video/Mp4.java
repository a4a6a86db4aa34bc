package dev.scree.render.video;

import dev.scree.files.WholeFile;
import dev.scree.raster.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder.EncodedFrame;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.Brand;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/** Writes H.264 in an MP4 file. */
final class Mp4 {
    /** jcodec keeps samples as signed bytes. */
    private static final int SIGNED = 128;

    private static final int BLACK = 16;
    private static final int ROOM_BYTES_PER_PIXEL = 4;

    private Mp4() {}

    /** One fine quantiser for every block. With coarser ones, the colours of flat areas drift in jcodec. */
    private static final class EvenQuality implements RateControl {
        private static final int QUANTISER = 15;

        @Override
        public int startPicture(Size size, int mostBytes, SliceType type) {
            return QUANTISER;
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }

    static void write(Clip clip, Path file) {
        WholeFile.writeDraft(file, draft -> {
            try (SeekableByteChannel channel = NIOUtils.writableChannel(draft.toFile())) {
                encode(clip, MP4Muxer.createMP4Muxer(channel, Brand.MP4));
            }
        });
    }

    private static void encode(Clip clip, MP4Muxer muxer) throws IOException {
        H264Encoder encoder = new H264Encoder(new EvenQuality());
        MuxerTrack track = null;
        for (int index = 0; index < clip.frames(); index++) {
            Picture frame = clip.frame(index);
            if (track == null) {
                track = muxer.addVideoTrack(
                        Codec.H264,
                        VideoCodecMeta.createSimpleVideoCodecMeta(
                                new Size(frame.width(), frame.height()), ColorSpace.YUV420J));
            }
            EncodedFrame encoded = encoder.encodeFrame(
                    yuv(frame), ByteBuffer.allocate(ROOM_BYTES_PER_PIXEL * frame.width() * frame.height()));
            track.addFrame(Packet.createPacket(
                    encoded.getData(),
                    index,
                    Clip.FPS,
                    1,
                    index,
                    encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
        }
        muxer.finish();
    }

    /** BT.601 in the limited range, which players assume; jcodec's own conversion gives the full range, and burns out. */
    private static org.jcodec.common.model.Picture yuv(Picture frame) {
        org.jcodec.common.model.Picture planes =
                org.jcodec.common.model.Picture.create(frame.width(), frame.height(), ColorSpace.YUV420J);
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                planes.getPlaneData(0)[y * frame.width() + x] =
                        (byte) (mix(frame.get(x, y), 66, 129, 25) + BLACK - SIGNED);
                if (x % 2 == 0 && y % 2 == 0) {
                    int block = (y / 2) * (frame.width() / 2) + x / 2;
                    planes.getPlaneData(1)[block] = blockMix(frame, x, y, -38, -74, 112);
                    planes.getPlaneData(2)[block] = blockMix(frame, x, y, 112, -94, -18);
                }
            }
        }
        return planes;
    }

    private static byte blockMix(Picture frame, int x, int y, int red, int green, int blue) {
        int sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            sum += mix(frame.get(x + corner % 2, y + corner / 2), red, green, blue);
        }
        return (byte) Math.round(sum / 4f);
    }

    /** The weights are in 256ths. */
    private static int mix(int color, int red, int green, int blue) {
        return (red * (color >> 16) + green * ((color >> 8) & 0xFF) + blue * (color & 0xFF) + 128) >> 8;
    }
}
