#pragma once

#include "io/FileStamp.h"

#include <QStringList>

#include <vector>

namespace viewfit {

/// Describes a file that a model names, and that was there to be read.
struct SideFile
{
    enum class Role : std::uint8_t {
        Data, ///< It holds a buffer, or a library of materials.
        Image,
        UnsupportedImage, ///< Its first bytes show a picture, in a format that is not decoded.
        Undecoded,        ///< The model names it as a picture, but it is not known to be one.
    };

    QString reference; ///< The spelling is the model's own.
    QString path;      ///< The path is absolute.
    Role role = Role::Data;
    /// A copy of the model's folder alone would be enough to find it again.
    bool isFoundFromFolder = false;

    /// Returns where, from the model's folder, a copy is looked for first. Recordings store these names.
    static QString linkedName(const QString &reference);
};

/// Lists what a model was read from. Paths are absolute.
struct SourceFiles
{
    QString model;
    FileStamps stamps; ///< Each file that was wanted, found or not, is stamped just before it is read.
    std::vector<SideFile> sideFiles;
    QStringList unread; ///< The model names these for something that is not drawn.

    /// Returns the path of every file that is stamped or unread.
    QStringList paths() const;
    bool areUnchanged() const;
};

} // namespace viewfit
