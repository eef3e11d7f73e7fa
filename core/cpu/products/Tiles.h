#pragma once

#include "cpu/products/Product.h"

#include <utility>

/// Products and transposes in tiles that stay in registers. Each file that includes this is built for one instruction
/// set, and describes it in a `Set` of its own, so that no two share any code. A `Set` has:
///
/// - `Vector`, of `lanes` floats;
/// - `mostRows`, for a tile of each width in vectors;
/// - `load` and `store` of at most `count` lanes, and `multiplyAdd` of a word and a vector.
namespace netloom::cpu {

template <class Set>
class Tiles {
public:
    static void multiply(const Product& product)
    {
        // With a step that is known, all rows lie behind one register, so a narrow tile can have more of them.
        if constexpr (Set::lanes == stripWidth) {
            if (product.columns <= stripWidth && product.rowStep == 1)
                return sweep<1, Set::mostRowsAtKnownStep, 1>(product, 0);
            if (product.columns <= stripWidth && product.rowStep == stripWidth)
                return sweep<1, Set::mostRowsAtKnownStep, stripWidth>(product, 0);
        }
        const Index vectors = (product.columns + Set::lanes - 1) / Set::lanes;
        const Index panels = panelsFor(product.rows, vectors);
        for (Index panel = 0, done = 0; panel < panels; ++panel) {
            const Index width =
                Set::lanes == stripWidth ? (vectors - done) / (panels - panel) : least(widest, vectors - done);
            sweepOfWidth<widest>(product, done * Set::lanes, width);
            done += width;
        }
    }

    [[gnu::flatten]] static void transpose(const float* from, Index fromPitch, float* to, Index toPitch, Index rows,
                                           Index columns)
    {
        for (Index row = 0; row < rows; row += Set::lanes)
            for (Index column = 0; column < columns; column += Set::lanes) {
                const float* source = from + row * fromPitch + column;
                float* target = to + column * toPitch + row;
                if (rows - row >= Set::lanes && columns - column >= Set::lanes)
                    transposeSquare(source, fromPitch, target, toPitch, Set::lanes, Set::lanes);
                else
                    transposeSquare(source, fromPitch, target, toPitch, rows - row, columns - column);
            }
    }

private:
    using Vector = typename Set::Vector;
    static constexpr int widest = sizeof Set::mostRows / sizeof(int);

    static Index least(Index one, Index other) { return one < other ? one : other; }

    /// The split of the columns that loads least. The right factor counts double, since it comes from further away.
    static Index panelsFor(Index rows, Index vectors)
    {
        Index best = 0;
        Index fewestLoads = INT64_MAX;
        for (int width = Set::lanes == stripWidth ? 2 : widest; width <= widest; ++width) {
            const Index panels = (vectors + width - 1) / width;
            const Index height = Set::mostRows[(vectors + panels - 1) / panels - 1];
            if (const Index loads = 2 * vectors * ((rows + height - 1) / height) + panels * rows; loads < fewestLoads) {
                fewestLoads = loads;
                best = panels;
            }
        }
        return best;
    }

    template <int Width>
    static void sweepOfWidth(const Product& product, Index column, Index width)
    {
        if constexpr (Width > 1)
            if (width < Width)
                return sweepOfWidth<Width - 1>(product, column, width);
        if (Set::lanes == stripWidth && product.rowStep == 1)
            sweep<Width, Set::mostRows[Width - 1], Set::lanes == stripWidth ? 1 : 0>(product, column);
        else
            sweep<Width, Set::mostRows[Width - 1], 0>(product, column);
    }

    using Tile = void (*)(const Product& product, const float* left, float* result, Index column);

    template <int Width, int RowStep, int... Heights>
    static Tile tileOfHeight(Index height, std::integer_sequence<int, Heights...>)
    {
        static constexpr Tile tiles[] = {tile<Heights + 1, Width, RowStep>...};
        return tiles[height - 1];
    }

    /// All rows of one panel of columns, in tiles of nearly equal height.
    template <int Width, int MostRows, int RowStep>
    static void sweep(const Product& product, Index column)
    {
        const Index count = (product.rows + MostRows - 1) / MostRows;
        const Index low = product.rows / count;
        const Index highCount = product.rows % count;
        const Tile lowTile = tileOfHeight<Width, RowStep>(low, std::make_integer_sequence<int, MostRows>());
        const Tile highTile =
            tileOfHeight<Width, RowStep>(least(low + 1, MostRows), std::make_integer_sequence<int, MostRows>());
        for (Index line = 0; line < product.lines; ++line)
            for (Index index = 0, row = 0; index < count; row += index++ < highCount ? low + 1 : low)
                (index < highCount ? highTile : lowTile)(
                    product, product.left + line * product.lineStep + row * product.rowStep,
                    product.result + line * product.resultLineStep + row * product.resultRowStep + column, column);
    }

    /// A `RowStep` of 0 takes the product's.
    template <int Rows, int Width, int RowStep>
    [[gnu::flatten]] static void tile(const Product& product, const float* left, float* result, Index column)
    {
        constexpr Index stepsBetweenLooks = 32;
        const Index rowStep = RowStep > 0 ? RowStep : product.rowStep;
        const Index vectorStep = Set::lanes == stripWidth ? product.stripStep : Set::lanes;
        const Index depthStep = product.depthStep;
        const Index pitch = product.pitch;
        const float* right = product.right + column / stripWidth * product.stripStep;
        Vector sums[Rows][Width];
        repeat<Rows * Width>([&](auto place) { sums[place / Width][place % Width] = Vector{}; });
        if (product.depth * product.runCount > stepsBetweenLooks)
            repeat<Rows * Width>([&](auto place) {
                __builtin_prefetch(result + place / Width * product.resultRowStep + place % Width * Set::lanes);
            });
        for (Index run = 0; run < product.runCount; ++run) {
            const float* word = left + product.runs[run].left;
            const float* strip = right + product.runs[run].right;
            for (Index remaining = product.depth; remaining > 0; remaining -= stepsBetweenLooks) {
                const Index steps = least(remaining, stepsBetweenLooks);
                if (product.lookahead)
                    product.lookahead->advance(steps * Rows * Width * Set::lanes);
                const float* end = strip + steps * pitch;
                do {
                    Vector factors[Width];
                    repeat<Width>([&](auto part) { factors[part] = Set::load(strip + part * vectorStep, Set::lanes); });
                    repeat<Rows * Width>([&](auto place) {
                        Vector& sum = sums[place / Width][place % Width];
                        sum = Set::multiplyAdd(word + place / Width * rowStep, factors[place % Width], sum);
                    });
                    word += depthStep;
                    strip += pitch;
                } while (strip != end);
            }
        }
        const Finish finish = product.finish;
        const Index resultStep = product.resultRowStep;
        const Index lastCount = product.columns - column - (Width - 1) * Set::lanes;
        const auto each = [&](auto action) {
            repeat<Rows * Width>([&](auto place) {
                constexpr Index part = place % Width;
                action(sums[place / Width][part], result + place / Width * resultStep + part * Set::lanes, part,
                       part == Width - 1 ? lastCount : Set::lanes);
            });
        };
        if (finish.bias)
            each([&](Vector& sum, float*, Index part, Index count) {
                sum += Set::load(finish.bias + column + part * Set::lanes, count);
            });
        if (finish.adds)
            each([](Vector& sum, float* at, Index, Index count) { sum += Set::load(at, count); });
        // A NaN stays.
        if (finish.relu)
            each([](Vector& sum, float*, Index, Index) { sum = sum < 0 ? Vector{} : sum; });
        each([](Vector& sum, float* at, Index, Index count) { Set::store(at, sum, count); });
    }

    /// Calls `action(index)` with constants, so that arrays of vectors become registers.
    template <int Count, class Action>
    static void repeat(const Action& action)
    {
        [&]<int... Indices>(std::integer_sequence<int, Indices...>) {
            (action(Constant<Indices>()), ...);
        }(std::make_integer_sequence<int, Count>());
    }

    template <int Number>
    struct Constant {
        constexpr operator Index() const { return Number; }
    };

    /// Lanes of the two in turn, from the lane `First` on.
    template <int First, int... Lanes>
    static Vector zipped(Vector one, Vector other, std::integer_sequence<int, Lanes...>)
    {
        return __builtin_shufflevector(one, other, (First + Lanes / 2 + Lanes % 2 * Set::lanes)...);
    }

    static void transposeSquare(const float* from, Index fromPitch, float* to, Index toPitch, Index rows, Index columns)
    {
        constexpr int half = Set::lanes / 2;
        constexpr auto lanes = std::make_integer_sequence<int, Set::lanes>();
        Vector square[Set::lanes];
        repeat<Set::lanes>(
            [&](auto row) { square[row] = row < rows ? Set::load(from + row * fromPitch, columns) : Vector{}; });
        repeat<__builtin_ctz(Set::lanes)>([&](auto) {
            Vector mixed[Set::lanes];
            repeat<half>([&](auto row) {
                mixed[2 * row] = zipped<0>(square[row], square[row + half], lanes);
                mixed[2 * row + 1] = zipped<half>(square[row], square[row + half], lanes);
            });
            repeat<Set::lanes>([&](auto row) { square[row] = mixed[row]; });
        });
        repeat<Set::lanes>([&](auto column) {
            if (column < columns)
                Set::store(to + column * toPitch, square[column], rows);
        });
    }
};

} // namespace netloom::cpu
