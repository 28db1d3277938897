#pragma once

#include "asset/model/Limits.h"
#include "asset/model/ModelError.h"
#include "asset/model/SourceFiles.h"

#include <QDir>

namespace viewfit {

/// Holds the files, limits and warnings of one attempt to read a model, in any format. Each reader throws a
/// ModelError that gives the cause, and leaves naming the model to the caller.
class ImportContext
{
public:
    explicit ImportContext(QString path, const Limits &limits = {});

    const QString &path() const { return m_path; }
    const Limits &limits() const { return m_limits; }

    QByteArray readModel() { return read(m_path); }
    /// Reads a file that the model names, whatever system wrote the name. A URL is refused, never fetched.
    /// The error does not name the file either.
    QByteArray readSideFile(const QString &reference, SideFile::Role role = SideFile::Role::Data);
    /// The file must have been read already.
    void setRole(const QString &reference, SideFile::Role role);
    /// Notes a file that the model names, which may never be read.
    void mention(const QString &reference);
    /// Returns a reference as a message should name it.
    static QString shownName(const QString &reference);

    /// Keeps each message once.
    void warn(const QString &message);
    /// Warns of a missing or damaged file, and lists the message among the errors too.
    void warnOfBrokenFile(const QString &message);
    const QStringList &warnings() const { return m_warnings; }
    const QStringList &errors() const { return m_errors; }

    const SourceFiles &sources() const { return m_sources; }

private:
    struct Location
    {
        QString path;
        bool isElsewhere = false; ///< Only its name matches.
    };

    QByteArray read(const QString &path);
    Location locate(const QString &reference) const;

    QString m_path;
    Limits m_limits;
    SourceFiles m_sources;
    std::map<QString, std::size_t> m_sideFileOf; ///< The key is the model's reference.
    QStringList m_warnings;
    QStringList m_errors;
};

} // namespace viewfit
