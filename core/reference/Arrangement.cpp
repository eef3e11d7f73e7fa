#include "reference/Formulas.h"

namespace netloom::reference {
namespace {

/// Where the element lies that comes at `index` when counting in the operand's axis order.
std::int64_t offsetOf(const Operand& operand, std::int64_t index)
{
    std::int64_t offset = 0;
    for (std::size_t axis = operand.shape.rank(); axis-- > 0; index /= operand.shape.sizes[axis])
        offset += index % operand.shape.sizes[axis] * operand.stride(operand.shape.axes[axis]);
    return offset + index * operand.shape.elements();
}

/// Calls `visit(port, x, y)` for each input element that goes into an output element. Along `joined`, if it is a role,
/// the inputs follow one another.
template <class Visit>
void forEachSource(const Call& call, char joined, Visit visit)
{
    const Operand& output = call.output();
    std::int64_t start = 0;
    for (std::size_t port = 0; port < call.in.size(); start += call.input(port++).shape.size(joined)) {
        const Operand& input = call.input(port);
        for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
            std::int64_t x = y / output.shape.elements() * input.shape.elements();
            bool inside = true;
            for (const char role : output.shape.axes) {
                const std::int64_t place =
                    y / output.stride(role) % output.shape.size(role) - (role == joined ? start : 0);
                if (role == joined)
                    inside = place >= 0 && place < input.shape.size(role);
                if (input.shape.size(role) > 1)
                    x += place * input.stride(role);
            }
            if (inside)
                visit(port, x, y);
        }
    }
}

} // namespace

void forward(const op::Reorder&, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        call.out[offsetOf(call.output(), index)] = call.in[0][offsetOf(call.input(), index)];
}

void backward(const op::Reorder&, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        call.inGradient[0][offsetOf(call.input(), index)] = call.outGradient[offsetOf(call.output(), index)];
}

void forward(const op::Add&, const Call& call)
{
    forward(op::Concat{.role = 0}, call);
}

void backward(const op::Add&, const Call& call)
{
    backward(op::Concat{.role = 0}, call);
}

void forward(const op::Concat& concat, const Call& call)
{
    forEachSource(call, concat.role,
                  [&](std::size_t port, std::int64_t x, std::int64_t y) { call.out[y] += call.in[port][x]; });
}

void backward(const op::Concat& concat, const Call& call)
{
    forEachSource(call, concat.role, [&](std::size_t port, std::int64_t x, std::int64_t y) {
        call.inGradient[port][x] += call.outGradient[y];
    });
}

} // namespace netloom::reference
