#pragma once

#include "backend/Backend.h"

#include <oneapi/dnnl/dnnl.hpp>

/// Runs oneDNN primitives on the engine's memory, and hides the differences between oneDNN 2 and 3.
namespace netloom::cpu {

using Layout = dnnl::memory::desc;

const dnnl::engine& engine();

/// Dense float32 with axis 1 last in memory.
Layout channelsLast(const Sizes& sizes);
/// Float32 in whichever layout the primitive likes best.
Layout anyLayout(const Sizes& sizes);

/// Scratch memory comes from the arena. With `relu`, the primitive applies one to its result.
dnnl::primitive_attr attributes(bool relu = false);

/// Describes a primitive from the arguments of its operation. A backward one also needs the forward one as its hint.
template <class Primitive, class... Arguments>
typename Primitive::primitive_desc describe(const dnnl::primitive_attr& attributes, const Arguments&... arguments)
{
#if DNNL_VERSION_MAJOR >= 3
    return typename Primitive::primitive_desc(engine(), arguments..., attributes);
#else
    return typename Primitive::primitive_desc(typename Primitive::desc(arguments...), attributes, engine());
#endif
}

/// Passes over the implementations whose names hold `avoided`, unless that is empty.
template <class Primitive, class Hint, class... Arguments>
typename Primitive::primitive_desc describeBackwardAvoiding(std::string_view avoided, const Hint& hint,
                                                            const Arguments&... arguments)
{
    // The search goes on reading the hint and the operation, so it must end here.
    const dnnl::primitive_attr options = attributes();
#if DNNL_VERSION_MAJOR >= 3
    typename Primitive::primitive_desc found(engine(), arguments..., hint, options);
#else
    const typename Primitive::desc operation(arguments...);
    typename Primitive::primitive_desc found(operation, options, engine(), hint);
#endif
    while (!avoided.empty() && std::string_view(found.impl_info_str()).find(avoided) != std::string_view::npos)
        if (!found.next_impl())
            throw dnnl::error(dnnl_unimplemented, "could not find a safe implementation");
    return found;
}

template <class Primitive, class Hint, class... Arguments>
typename Primitive::primitive_desc describeBackward(const Hint& hint, const Arguments&... arguments)
{
    return describeBackwardAvoiding<Primitive>({}, hint, arguments...);
}

/// A primitive with its arguments set up once. Only their addresses change from call to call.
class Primitive {
public:
    Primitive() = default;
    /// `arguments` are DNNL_ARG_… numbers, in the order in which `run` takes their addresses.
    Primitive(const dnnl::primitive_desc_base& description, std::initializer_list<int> arguments);
    /// Copies from one layout to another: `run({from, to}, scratch)`.
    static Primitive reorder(const Layout& from, const Layout& to);

    explicit operator bool() const { return !m_arguments.empty(); }
    std::size_t scratchBytes() const { return m_scratchBytes; }
    void run(std::initializer_list<const void*> addresses, std::byte* scratch);

private:
    dnnl::primitive m_primitive;
    dnnl::stream m_stream;
    std::vector<dnnl::memory> m_memories;
    std::vector<dnnl_exec_arg_t> m_arguments;
    std::size_t m_scratchBytes = 0;
};

dnnl::eltwise_forward::primitive_desc describeEltwise(dnnl::algorithm algorithm, const Layout& layout, float alpha);
dnnl::eltwise_backward::primitive_desc describeEltwiseBackward(dnnl::algorithm algorithm, const Layout& layout,
                                                               float alpha);

} // namespace netloom::cpu
