#include "cpu/products/x86/Avx512.h"

namespace netloom::cpu {
namespace {

constexpr Index tileSide = 16;
constexpr Index wordBytes = 4;

/// Tiles 0 to 3 hold two by two sums, 4 and 5 the left factor, and 6 and 7 the right one.
void configure(Index rows, Index depth)
{
    struct alignas(64) {
        std::uint8_t palette = 1;
        std::uint8_t reserved[15] = {};
        std::uint16_t rowBytes[16] = {};
        std::uint8_t rows[16] = {};
    } layout;
    for (int tile = 0; tile < 8; ++tile) {
        layout.rowBytes[tile] = std::uint16_t((tile == 4 || tile == 5 ? depth : tileSide) * wordBytes);
        layout.rows[tile] = std::uint8_t(tile < 6 ? rows : depth);
    }
    // GCC's own function tells the compiler of only eight bytes that it reads, and its loads of none.
    asm volatile("ldtilecfg %0" : : "m"(layout) : "memory");
}

/// The rows of one tile. A line's last tile starts early to be full, and skips what the one before it gave.
struct Band {
    const float* left = nullptr;
    float* result = nullptr;
    Index skipped = 0;
};

using Sums = float[4][tileSide][tileSide];

template <bool TwoBands, bool TwoStrips>
void sum(const Product& product, const Band* bands, const float* right, Index rows, Index depth, Sums& sums)
{
    const Index leftBytes = product.rowStep * wordBytes;
    const Index rightBytes = product.pitch * wordBytes;
    const Index work = rows * depth * tileSide * (TwoBands ? 2 : 1) * (TwoStrips ? 2 : 1);
    _tile_zero(0);
    _tile_zero(1);
    _tile_zero(2);
    _tile_zero(3);
    for (Index run = 0; run < product.runCount; ++run) {
        for (Index done = 0; done < product.depth; done += depth) {
            const Index along = product.runs[run].left + done;
            const float* strip = right + product.runs[run].right + done * product.pitch;
            _tile_loadd(4, bands[0].left + along, leftBytes);
            _tile_loadd(6, strip, rightBytes);
            _tile_dpbf16ps(0, 4, 6);
            if constexpr (TwoStrips) {
                _tile_loadd(7, strip + product.stripStep, rightBytes);
                _tile_dpbf16ps(1, 4, 7);
            }
            if constexpr (TwoBands) {
                _tile_loadd(5, bands[1].left + along, leftBytes);
                _tile_dpbf16ps(2, 5, 6);
            }
            if constexpr (TwoBands && TwoStrips)
                _tile_dpbf16ps(3, 5, 7);
            if (product.lookahead)
                product.lookahead->advance(work);
        }
    }
    _tile_stored(0, sums[0], tileSide * wordBytes);
    if constexpr (TwoStrips)
        _tile_stored(1, sums[1], tileSide * wordBytes);
    if constexpr (TwoBands)
        _tile_stored(2, sums[2], tileSide * wordBytes);
    if constexpr (TwoBands && TwoStrips)
        _tile_stored(3, sums[3], tileSide * wordBytes);
    asm volatile("" : : : "memory");
}

void finishTile(const Product& product, const Band& band, Index rows, Index column, const float* sums)
{
    using Set = Avx512Vectors;
    const Finish finish = product.finish;
    const __mmask16 real = Set::first(product.columns - column);
    const __m512 bias = finish.bias ? _mm512_maskz_loadu_ps(real, finish.bias + column) : __m512{};
    const Index step = product.resultRowStep;
    float* at = band.result + band.skipped * step + column;
    for (Index row = band.skipped; row < rows; ++row, at += step) {
        __m512 value = _mm512_load_ps(sums + row * tileSide) + bias;
        if (finish.adds)
            value += _mm512_maskz_loadu_ps(real, at);
        _mm512_mask_storeu_ps(at, real, finish.relu ? (value < 0 ? __m512{} : value) : value);
    }
}

} // namespace

void multiplyOnAmx(const Product& product)
{
    const Index perLine = (product.rows + tileSide - 1) / tileSide;
    const Index rows = (product.rows + perLine - 1) / perLine;
    Index depth = tileSide;
    while (product.depth % depth != 0)
        --depth;
    configure(rows, depth);

    alignas(64) Sums sums;
    for (Index column = 0; column < product.columns; column += 2 * tileSide) {
        const float* right = product.right + column / stripWidth * product.stripStep;
        const int strips = product.columns - column > tileSide ? 2 : 1;
        for (Index line = 0, wanted = 0; line < product.lines;) {
            Band bands[2];
            int count = 0;
            for (; count < 2 && line < product.lines; ++count) {
                const Index row = wanted + rows <= product.rows ? wanted : product.rows - rows;
                bands[count] = {.left = product.left + line * product.lineStep + row * product.rowStep,
                                .result = product.result + line * product.resultLineStep + row * product.resultRowStep,
                                .skipped = wanted - row};
                wanted = wanted + rows < product.rows ? wanted + rows : 0;
                line += wanted == 0 ? 1 : 0;
            }
            (count == 2
                 ? (strips == 2 ? sum<true, true> : sum<true, false>)
                 : (strips == 2 ? sum<false, true> : sum<false, false>))(product, bands, right, rows, depth, sums);
            for (int band = 0; band < count; ++band)
                for (int strip = 0; strip < strips; ++strip)
                    finishTile(product, bands[band], rows, column + strip * tileSide, sums[2 * band + strip][0]);
        }
    }
    _tile_release();
}

} // namespace netloom::cpu
