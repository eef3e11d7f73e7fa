#include "data/images/Decoders.h"

#include <jpeglib.h>

#include <jerror.h>

#include <array>
#include <csetjmp>

namespace netloom {
namespace {

/// libjpeg reports a fault by a long jump, so the steps that call it hold nothing that needs destroying.
class JpegDecoder {
public:
    explicit JpegDecoder(const PictureFile& file) : m_file(file)
    {
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = onError;
        // It would fill the rest of a file that is cut short with grey. Other warnings leave the picture whole.
        m_errors.emit_message = [](j_common_ptr jpeg, int) {
            if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER)
                onError(jpeg);
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&m_jpeg); }

    Picture decode()
    {
        attempt(&JpegDecoder::readHeader);
        for (const jpeg_marker_struct* marker = m_jpeg.marker_list; marker; marker = marker->next)
            if (const std::string_view block(reinterpret_cast<char*>(marker->data), marker->data_length);
                block.starts_with("Exif"))
                m_picture.orientation = exifOrientation(block);
        if (!m_file.prepare(m_picture))
            return m_picture;
        m_inks.resize(m_jpeg.out_color_space == JCS_CMYK ? 4 * m_picture.width : 0);
        attempt(&JpegDecoder::readPixels);
        return std::move(m_picture);
    }

private:
    static void onError(j_common_ptr jpeg)
    {
        auto* self = static_cast<JpegDecoder*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self->m_cause.data());
        std::longjmp(self->m_return, 1);
    }

    void attempt(void (JpegDecoder::*step)())
    {
        if (setjmp(m_return) != 0)
            m_file.fail(m_cause.data());
        (this->*step)();
    }

    void readHeader()
    {
        jpeg_create_decompress(&m_jpeg);
        jpeg_stdio_src(&m_jpeg, m_file.stream);
        jpeg_save_markers(&m_jpeg, JPEG_APP0 + 1, 0xFFFF);
        jpeg_read_header(&m_jpeg, TRUE);
        m_picture.height = m_jpeg.image_height;
        m_picture.width = m_jpeg.image_width;
        m_picture.channels = m_jpeg.out_color_space == JCS_GRAYSCALE ? 1 : 3;
        if (m_picture.channels == 3 && m_jpeg.out_color_space != JCS_CMYK)
            m_jpeg.out_color_space = JCS_RGB;
    }

    void readPixels()
    {
        jpeg_start_decompress(&m_jpeg);
        for (std::int64_t row = 0; row < m_picture.height; ++row) {
            std::uint8_t* pixels = &m_picture.bytes[row * m_picture.width * m_picture.channels];
            JSAMPROW into = m_inks.empty() ? pixels : m_inks.data();
            jpeg_read_scanlines(&m_jpeg, &into, 1);
            // Inks are stored inverted, as Adobe's programs write them.
            for (std::size_t at = 0; at < m_inks.size(); at += 4)
                for (std::size_t channel = 0; channel < 3; ++channel)
                    *pixels++ = std::uint8_t((m_inks[at + channel] * m_inks[at + 3] + 127) / 255);
        }
    }

    const PictureFile& m_file;
    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    std::jmp_buf m_return{};
    std::array<char, JMSG_LENGTH_MAX> m_cause{};
    std::vector<std::uint8_t> m_inks;
    Picture m_picture;
};

} // namespace

Picture decodeJpeg(const PictureFile& file)
{
    return JpegDecoder(file).decode();
}

} // namespace netloom
