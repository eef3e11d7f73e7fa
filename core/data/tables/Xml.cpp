#include "data/tables/Xml.h"

#include "data/Source.h"

#include <expat.h>

#include <sys/random.h>

// Stands in for the one function of glibc 2.36 that Expat calls, to salt its hashes.
extern "C" void saltForExpat(void* bytes, std::size_t count) asm("arc4random_buf");
void saltForExpat(void* bytes, std::size_t count)
{
    while (getrandom(bytes, count, 0) < 0 && errno == EINTR) {
    }
}

namespace netloom {

namespace {

std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

} // namespace

std::string_view Element::operator[](std::string_view key) const
{
    for (const XML_Char** pair = attributes; *pair; pair += 2)
        if (localName(pair[0]) == key)
            return pair[1];
    return {};
}

bool parseXml(const ByteSource& bytes, const XmlHandlers& handlers, const std::stop_token& stop)
{
    struct State {
        const XmlHandlers& handlers;
        std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser{XML_ParserCreate(nullptr), XML_ParserFree};
        std::string text;
        std::exception_ptr failure;

        /// No exception may pass through the parser.
        void guard(const std::function<void()>& action)
        {
            try {
                if (!failure)
                    action();
            } catch (...) {
                failure = std::current_exception();
                XML_StopParser(parser.get(), XML_FALSE);
            }
        }
    } state{.handlers = handlers};
    XML_Parser parser = state.parser.get();
    XML_SetUserData(parser, &state);
    XML_SetElementHandler(
        parser,
        [](void* data, const XML_Char* name, const XML_Char** attributes) {
            State& self = *static_cast<State*>(data);
            const Element element{.name = localName(name), .attributes = attributes};
            self.text.clear();
            self.guard([&] { self.handlers.start(element); });
        },
        [](void* data, const XML_Char* name) {
            State& self = *static_cast<State*>(data);
            self.guard([&] { self.handlers.end(localName(name), self.text); });
        });
    XML_SetCharacterDataHandler(parser, [](void* data, const XML_Char* text, int size) {
        State& self = *static_cast<State*>(data);
        const std::string_view piece(text, size);
        self.guard([&] { self.text += piece; });
    });
    // A spreadsheet declares no entities, and they could expand without end.
    XML_SetStartDoctypeDeclHandler(parser, [](void* data, const XML_Char*, const XML_Char*, const XML_Char*, int) {
        XML_StopParser(static_cast<State*>(data)->parser.get(), XML_FALSE);
    });

    for (std::int64_t offset = 0; offset < bytes.size();) {
        throwIfStopped(stop);
        const std::string piece = bytes.text(offset, 1 << 20);
        offset += std::ssize(piece);
        const bool isSound =
            XML_Parse(parser, piece.data(), int(piece.size()), offset == bytes.size()) == XML_STATUS_OK;
        if (state.failure)
            std::rethrow_exception(state.failure);
        if (!isSound)
            return false;
    }
    return true;
}

} // namespace netloom
