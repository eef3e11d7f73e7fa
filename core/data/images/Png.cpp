#include "data/images/Decoders.h"

#include <png.h>

namespace netloom {
namespace {

/// libpng reports a fault by a long jump, so the steps that call it hold nothing that needs destroying.
class PngDecoder {
public:
    explicit PngDecoder(const PictureFile& file)
        : m_file(file),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, [](png_structp, const char*) {})),
          m_info(png_create_info_struct(m_png))
    {
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    Picture decode()
    {
        if (!m_info)
            throw std::bad_alloc();
        attempt(&PngDecoder::readHeader);
        png_uint_32 size = 0;
        if (png_bytep block = nullptr; png_get_eXIf_1(m_png, m_info, &size, &block) != 0)
            m_picture.orientation =
                exifOrientation(std::string("Exif\0\0", 6).append(reinterpret_cast<char*>(block), size));
        int entries = 0;
        if (png_colorp colours = nullptr;
            m_picture.channels == 1 && png_get_PLTE(m_png, m_info, &colours, &entries) != 0)
            m_picture.palette.assign(reinterpret_cast<const char*>(colours), entries * sizeof(png_color));
        if (m_file.prepare(m_picture))
            attempt(&PngDecoder::readPixels);
        return std::move(m_picture);
    }

private:
    static void onError(png_structp png, const char* cause)
    {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->m_cause = cause;
        png_longjmp(png, 1);
    }

    void attempt(void (PngDecoder::*step)())
    {
        if (setjmp(png_jmpbuf(m_png)) != 0)
            m_file.fail(m_cause);
        (this->*step)();
    }

    void readHeader()
    {
        png_init_io(m_png, m_file.stream);
        png_read_info(m_png, m_info);
        if (m_file.decoding == Decoding::Labels)
            png_set_packing(m_png);
        else
            png_set_expand(m_png);
        m_passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        m_picture.height = png_get_image_height(m_png, m_info);
        m_picture.width = png_get_image_width(m_png, m_info);
        m_picture.channels = png_get_channels(m_png, m_info);
        m_picture.has16Bits = png_get_bit_depth(m_png, m_info) == 16;
    }

    void readPixels()
    {
        const std::size_t rowBytes = m_picture.bytes.size() / m_picture.height;
        for (int pass = 0; pass < m_passes; ++pass)
            for (std::int64_t row = 0; row < m_picture.height; ++row)
                png_read_row(m_png, &m_picture.bytes[row * rowBytes], nullptr);
    }

    const PictureFile& m_file;
    std::string m_cause;
    png_structp m_png;
    png_infop m_info;
    int m_passes = 1;
    Picture m_picture;
};

} // namespace

Picture decodePng(const PictureFile& file)
{
    return PngDecoder(file).decode();
}

} // namespace netloom
