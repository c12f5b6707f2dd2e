#include "ui/figures/movie_writer.h"
#include "base/errors.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

namespace arenite::ui {
namespace {

void require_done(int status) {
    if (status < 0) {
        std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
        av_strerror(status, cause.data(), cause.size());
        throw std::runtime_error(text("Cannot write the movie: {}.", cause.data()));
    }
}

} // namespace

struct MovieWriter::Stream {
    AVFormatContext* container = nullptr;
    AVCodecContext* encoder = nullptr;
    SwsContext* converter = nullptr;
    AVFrame* frame = av_frame_alloc();
    AVPacket* packet = av_packet_alloc();

    ~Stream() {
        av_packet_free(&packet);
        av_frame_free(&frame);
        sws_freeContext(converter);
        avcodec_free_context(&encoder);
        if (container != nullptr) {
            avio_closep(&container->pb);
        }
        avformat_free_context(container);
    }

    /// Null ends the stream.
    void encode(const AVFrame* next) {
        require_done(avcodec_send_frame(encoder, next));
        while (avcodec_receive_packet(encoder, packet) == 0) {
            packet->duration = 1;
            av_packet_rescale_ts(packet, encoder->time_base, container->streams[0]->time_base);
            require_done(av_interleaved_write_frame(container, packet));
        }
    }
};

MovieWriter::MovieWriter(const Path& path, QSize size)
    : file_(path), stream_(std::make_unique<Stream>()) {
    if (extension_of(path) != ".mp4") {
        throw InputError("The name of a movie must end in .mp4.");
    }
    av_log_set_level(AV_LOG_QUIET);
    Stream& out = *stream_;
    const AVCodec* codec = avcodec_find_encoder_by_name("libopenh264");
    require_done(codec != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
    require_done(avformat_alloc_output_context2(&out.container, nullptr, "mp4", nullptr));
    out.encoder = avcodec_alloc_context3(codec);
    out.encoder->width = out.frame->width = size.width();
    out.encoder->height = out.frame->height = size.height();
    out.frame->format = out.encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    out.encoder->colorspace = AVCOL_SPC_SMPTE170M; // that of the converter
    out.encoder->time_base = {1, frames_a_second};
    // Rock is all fine detail, and takes about half a bit for a pixel.
    out.encoder->bit_rate = std::int64_t{size.width()} * size.height() * frames_a_second / 2;
    out.encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    require_done(avcodec_open2(out.encoder, codec, nullptr));
    require_done(avcodec_parameters_from_context(
        avformat_new_stream(out.container, nullptr)->codecpar, out.encoder));
    require_done(av_frame_get_buffer(out.frame, 0));
    out.frame->pts = 0;
    out.converter =
        sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, size.width(), size.height(),
                       AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr);
    // With the protocol named, no part of the user's name can pass for another.
    require_done(
        avio_open(&out.container->pb, ("file:" + file_.draft().string()).c_str(), AVIO_FLAG_WRITE));
    require_done(avformat_write_header(out.container, nullptr));
}

MovieWriter::~MovieWriter() = default;

void MovieWriter::add(const QImage& frame) {
    Stream& out = *stream_;
    require_done(av_frame_make_writable(out.frame));
    const std::array<const std::uint8_t*, 4> planes{frame.constBits()};
    const std::array<int, 4> strides{static_cast<int>(frame.bytesPerLine())};
    sws_scale(out.converter, planes.data(), strides.data(), 0, frame.height(), out.frame->data,
              out.frame->linesize);
    out.encode(out.frame);
    ++out.frame->pts;
}

void MovieWriter::finish() {
    stream_->encode(nullptr);
    require_done(av_write_trailer(stream_->container));
    require_done(avio_closep(&stream_->container->pb));
    file_.commit();
}

} // namespace arenite::ui
