#pragma once

#include <QFile>
#include <QStringList>

#include <memory>
#include <string_view>

namespace hansift {

/// Thrown when whoever was reading the results has had enough, as `head` does.
struct ClosedPipe {};

/// Takes results that have been encoded.
class Sink {
public:
    virtual ~Sink() = default;

    virtual void write(std::string_view bytes) = 0;
};

/// Where results go. All calls throw a Failure that names it.
class Destination final : public Sink {
public:
    /// Standard output.
    Destination();
    /// A file, which must be none of `inputs`. It is replaced only by commit(), when it is whole.
    Destination(const QString& path, const QStringList& inputs);

    /// Whether this is the start of a file on a disk, which a spreadsheet may open, and not a pipe or a terminal.
    bool isFile() const { return m_isFile; }

    void write(std::string_view bytes) override;
    void commit();

private:
    [[noreturn]] void fail() const;

    QString m_name;
    std::unique_ptr<QFileDevice> m_file;
    bool m_isFile = false;
};

} // namespace hansift
