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

template <class Primitive, class Hint, class... Arguments>
typename Primitive::primitive_desc describeBackward(const Hint& hint, const Arguments&... arguments)
{
#if DNNL_VERSION_MAJOR >= 3
    return typename Primitive::primitive_desc(engine(), arguments..., hint, attributes());
#else
    return typename Primitive::primitive_desc(typename Primitive::desc(arguments...), attributes(), engine(), hint);
#endif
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
