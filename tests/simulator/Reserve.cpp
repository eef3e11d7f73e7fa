#include "simulator/Reserve.h"

#include "simulator/State.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace netloom::test::simulator {

Fingerprint fingerprintOf(const Values& values)
{
    // FNV-1a, a float at a time.
    Fingerprint print = 0xCBF29CE484222325;
    for (const double value : values)
        print = (print ^ std::bit_cast<std::uint32_t>(std::isnan(value) ? NAN : float(value) + 0.0F)) * 0x100000001B3;
    return print;
}

std::size_t Reserve::bytesFor(Index tapeSize)
{
    return sizeof(Reserve) + std::size_t(tapeSize) * sizeof(float);
}

void Reserve::write(Range space, const Values& values)
{
    tape = fingerprintOf(values);
    state().memory.fill(space, undefinedByte);
    std::byte* bytes = state().memory.behind(space.address, space.bytes);
    std::memcpy(bytes, this, sizeof(Reserve));
    std::ranges::copy(values, reinterpret_cast<float*>(bytes + sizeof(Reserve)));
}

Reserve Reserve::read(Range space, Stage wanted, Fingerprint problem, Values& values)
{
    const std::byte* bytes = state().memory.behind(space.address, space.bytes);
    Reserve reserve;
    std::memcpy(&reserve, bytes, sizeof(Reserve));
    require(reserve.stage == Stage::AfterForward || reserve.stage == Stage::AfterBackwardData,
            "no forward pass in training mode has filled the reserve space, or it was overwritten since");
    require(reserve.stage == wanted, wanted == Stage::AfterForward
                                         ? "backward data has already used up this reserve space"
                                         : "backward data must come before backward weights");
    require(reserve.problem == problem, "the reserve space was filled for another RNN or other lengths");
    std::copy_n(reinterpret_cast<const float*>(bytes + sizeof(Reserve)), values.size(), values.begin());
    require(reserve.tape == fingerprintOf(values), "the reserve space was overwritten between the passes");
    return reserve;
}

} // namespace netloom::test::simulator
