#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace netloom {

/// Bytes that can be read at any place, from any thread. Whatever fails throws an Error.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual std::int64_t size() const = 0;
    virtual void read(std::int64_t offset, std::span<std::byte> bytes) const = 0;
    /// Going back means unpacking from the start again.
    virtual bool isSequential() const { return false; }

    /// Gives fewer bytes only at the end.
    std::string text(std::int64_t offset, std::int64_t count) const;
};

class FileBytes : public ByteSource {
public:
    explicit FileBytes(std::string path);
    /// An empty file with no name in `$TMPDIR` or `/var/tmp`. `/tmp` is often held in memory.
    FileBytes();
    FileBytes(const FileBytes&) = delete;
    FileBytes& operator=(const FileBytes&) = delete;
    ~FileBytes() override;

    std::int64_t size() const override { return m_size; }
    void read(std::int64_t offset, std::span<std::byte> bytes) const override;
    void append(std::span<const std::byte> bytes);
    /// What is free on its disk.
    std::int64_t room() const;

private:
    std::string m_path;
    int m_descriptor = -1;
    std::int64_t m_size = 0;
};

} // namespace netloom
