#include "base/Message.h"
#include "fuzz/Mutations.h"
#include "fuzz/Targets.h"

#include <cstdlib>
#include <iostream>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
namespace {

const netloom::fuzz::Target* chosen = nullptr;

} // namespace

/// libFuzzer leaves alone the arguments that start with two dashes.
extern "C" __attribute__((visibility("default"))) int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    for (const std::string_view argument : std::span(*arguments, *count))
        for (const netloom::fuzz::Target& target : netloom::fuzz::targets())
            if (argument == "--target=" + std::string(target.name))
                chosen = &target;
    if (chosen)
        return 0;
    for (const netloom::fuzz::Target& target : netloom::fuzz::targets())
        std::cout << target.name << '\n';
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    try {
        chosen->read({bytes, size});
    } catch (const netloom::Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" __attribute__((visibility("default"))) std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size,
                                                                                      std::size_t room, unsigned seed)
{
    using namespace netloom::fuzz;
    Dice dice(seed);
    const std::string input(bytes, size);
    if (size == 0 || dice() % 4 == 0)
        return LLVMFuzzerMutate(bytes, size, room);
    std::string changed = withOtherField(input, dice);
    const std::size_t place = dice() % size;
    // Binary parts hold offsets, so a change there keeps the length.
    const std::size_t span = std::min<std::size_t>(16, size - place);
    if (changed == input && input.substr(place, span).find('\0') != std::string::npos) {
        LLVMFuzzerMutate(bytes + place, span, span);
        return size;
    }
    return (changed == input ? withOtherToken(input, dice) : changed).copy(bytes, room);
}
// NOLINTEND(readability-identifier-naming)
