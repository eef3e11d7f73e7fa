#include "cpu/OneDnn.h"

namespace netloom::cpu {

const dnnl::engine& engine()
{
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

Layout channelsLast(const Sizes& sizes)
{
    using Tag = dnnl::memory::format_tag;
    constexpr Tag tags[] = {Tag::a, Tag::ab, Tag::acb, Tag::acdb, Tag::acdeb};
    return {sizes, dnnl::memory::data_type::f32, tags[sizes.size() - 1]};
}

Layout anyLayout(const Sizes& sizes)
{
    return {sizes, dnnl::memory::data_type::f32, dnnl::memory::format_tag::any};
}

dnnl::primitive_attr attributes(bool relu)
{
    dnnl::primitive_attr result;
    result.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    if (relu) {
        dnnl::post_ops after;
#if DNNL_VERSION_MAJOR >= 3
        after.append_eltwise(dnnl::algorithm::eltwise_relu, 0, 0);
#else
        after.append_eltwise(1, dnnl::algorithm::eltwise_relu, 0, 0);
#endif
        result.set_post_ops(after);
    }
    return result;
}

Primitive::Primitive(const dnnl::primitive_desc_base& description, std::initializer_list<int> arguments)
    : m_primitive(description.get()), m_stream(engine()), m_scratchBytes(description.scratchpad_desc().get_size())
{
    const auto add = [&](int argument) {
        m_memories.emplace_back(description.query_md(dnnl::query::exec_arg_md, argument), engine(), nullptr);
        m_arguments.push_back({argument, m_memories.back().get()});
    };
    for (const int argument : arguments)
        add(argument);
    if (m_scratchBytes > 0)
        add(DNNL_ARG_SCRATCHPAD);
}

Primitive Primitive::reorder(const Layout& from, const Layout& to)
{
    return {dnnl::reorder::primitive_desc(engine(), from, engine(), to, attributes()), {DNNL_ARG_FROM, DNNL_ARG_TO}};
}

void Primitive::run(std::initializer_list<const void*> addresses, std::byte* scratch)
{
    auto memory = m_memories.begin();
    for (const void* address : addresses)
        (memory++)->set_data_handle(const_cast<void*>(address));
    if (m_scratchBytes > 0)
        memory->set_data_handle(scratch);
    dnnl::error::wrap_c_api(
        dnnl_primitive_execute(m_primitive.get(), m_stream.get(), int(m_arguments.size()), m_arguments.data()),
        "could not execute a primitive");
    m_stream.wait();
}

dnnl::eltwise_forward::primitive_desc describeEltwise(dnnl::algorithm algorithm, const Layout& layout, float alpha)
{
    const auto kind = dnnl::prop_kind::forward_training;
#if DNNL_VERSION_MAJOR >= 3
    return describe<dnnl::eltwise_forward>(attributes(), kind, algorithm, layout, layout, alpha, 0.0F);
#else
    return describe<dnnl::eltwise_forward>(attributes(), kind, algorithm, layout, alpha, 0.0F);
#endif
}

dnnl::eltwise_backward::primitive_desc describeEltwiseBackward(dnnl::algorithm algorithm, const Layout& layout,
                                                               float alpha)
{
    const auto hint = describeEltwise(algorithm, layout, alpha);
#if DNNL_VERSION_MAJOR >= 3
    return describeBackward<dnnl::eltwise_backward>(hint, algorithm, layout, layout, layout, alpha, 0.0F);
#else
    return describeBackward<dnnl::eltwise_backward>(hint, algorithm, layout, layout, alpha, 0.0F);
#endif
}

} // namespace netloom::cpu
