#include "simulator/Environment.h"

#include <charconv>
#include <map>
#include <stdexcept>

namespace netloom::test {
namespace {

using Fault = Simulator::Fault;

[[noreturn]] void refuse(std::string_view text, std::string_view wanted)
{
    throw std::invalid_argument(std::string("\"").append(text).append("\" is not ").append(wanted));
}

/// Removes it from the text, with its separator.
std::string_view takeUntil(char separator, std::string_view& text)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::size_t positiveNumber(std::string_view text)
{
    std::uint32_t number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    if (end != text.data() + text.size() || number == 0)
        refuse(text, "a whole number from 1");
    return number;
}

std::string_view knownCall(std::string_view text)
{
#define NL_NAME(name) #name,
    static const std::set<std::string_view> calls{NL_RUNTIME_CALLS(NL_NAME) NL_DRIVER_CALLS(NL_NAME)
                                                      NL_CUBLAS_CALLS(NL_NAME) NL_CUDNN_HANDLE_CALLS(NL_NAME)};
#undef NL_NAME
    const auto holds = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    static const std::set<std::string_view> ofNccl{"loadNccl", "ncclGetUniqueId", "ncclCommInitRank", "ncclAllReduce"};
    if (!(calls.contains(text) || ofNccl.contains(text)) || holds("Free") || holds("Destroy") || holds("Unload") ||
        holds("Error") || holds("StatusName") || holds("GetProperty"))
        refuse(text, "a call that can be given a fault");
    return text;
}

Fault faultNamed(std::string_view text)
{
    static const std::map<std::string_view, Fault> faults{
        {"refusal", Fault::Refusal},
        {"failure", Fault::Failure},
        {"deferred", Fault::Deferred},
        {"sticky", Fault::Sticky},
        {"deferred-sticky", Fault::DeferredSticky},
        {"out-of-memory", Fault::OutOfMemory},
    };
    const auto found = faults.find(text);
    if (found == faults.end())
        refuse(text, "a fault");
    return found->second;
}

} // namespace

Simulator::Machine machineWithMegabytes(std::string_view text)
{
    return text.empty() ? Simulator::Machine() : Simulator::Machine{.memoryBytes = positiveNumber(text) << 20};
}

FaultSchedule::FaultSchedule(std::string_view text)
{
    while (!text.empty()) {
        std::string_view rest = takeUntil(',', text);
        Rule rule{.call = std::string(knownCall(takeUntil(':', rest))), .fault = faultNamed(takeUntil(':', rest))};
        rule.lasting = rest.ends_with('+');
        rule.turn = positiveNumber(rest.substr(0, rest.size() - (rule.lasting ? 1 : 0)));
        m_rules.push_back(std::move(rule));
    }
}

Fault FaultSchedule::operator()(std::string_view call)
{
    Fault fault = Fault::None;
    for (Rule& rule : m_rules) {
        if (rule.call != call)
            continue;
        ++rule.seen;
        if (fault == Fault::None && (rule.seen == rule.turn || (rule.lasting && rule.seen > rule.turn)))
            fault = rule.fault;
    }
    return fault;
}

} // namespace netloom::test
