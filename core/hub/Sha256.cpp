#include "hub/Sha256.h"

#include "base/Files.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <fstream>

namespace netloom::hub {

std::string sha256Of(const std::filesystem::path& file)
{
    const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> state(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    if (!state || EVP_DigestInit_ex(state.get(), EVP_sha256(), nullptr) != 1)
        throw std::runtime_error("OpenSSL offers no SHA-256");
    std::ifstream stream(file, std::ios::binary);
    for (std::string piece(1 << 18, '\0'); stream;)
        EVP_DigestUpdate(state.get(), piece.data(), stream.read(piece.data(), std::ssize(piece)).gcount());
    if (stream.bad() || !stream.eof())
        throw readError(file, errno);

    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(state.get(), digest.data(), nullptr);
    std::string text;
    for (const unsigned char byte : digest)
        text += fmt::format("{:02x}", byte);
    return text;
}

} // namespace netloom::hub
