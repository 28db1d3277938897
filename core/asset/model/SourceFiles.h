#pragma once

#include "io/FileStamp.h"

#include <QStringList>

#include <vector>

namespace viewfit {

/// A file that a model names, and that was there to be read.
struct SideFile
{
    enum class Role : std::uint8_t {
        Data, ///< A buffer, or a library of materials.
        Image,
        UnsupportedImage, ///< By its first bytes a picture, but of a format that is not decoded.
        Undecoded,        ///< Named as a picture, but not known to be one.
    };

    QString reference; ///< As the model has it.
    QString path;      ///< Absolute.
    Role role = Role::Data;
    /// A copy of the model's folder alone would be enough to find it again.
    bool isFoundFromFolder = false;

    /// Where, from the model's folder, a copy is looked for first. Recordings store these names.
    static QString linkedName(const QString &reference);
};

/// What a model was read from. Paths are absolute.
struct SourceFiles
{
    QString model;
    FileStamps stamps; ///< Of each file that was wanted, found or not, as it was just before it was read.
    std::vector<SideFile> sideFiles;
    QStringList unread; ///< Those that the model names for something that is not drawn.

    /// All of those.
    QStringList paths() const;
    bool areUnchanged() const;
};

} // namespace viewfit
