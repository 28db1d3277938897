#pragma once

#include "asset/model/Limits.h"

#include <QByteArrayList>

#include <span>
#include <vector>

namespace viewfit::foreign {

/// The tables of a PLY file, whatever they mean.
struct PlyFile
{
    struct Property
    {
        QByteArray name; ///< In lower case.
        /// The value that stands for 1 in a colour: the largest of a type of 8 or 16 bits, or else 0 for
        /// unknown.
        double fullScale = 0;
        std::vector<double> values;
        std::vector<std::size_t> ends; ///< Of each row's values, if it is a list.

        /// Of one row: a single value, unless it is a list.
        std::span<const double> at(std::size_t row) const;
        /// Its first, or 0.
        double number(std::size_t row) const { return at(row).empty() ? 0 : at(row).front(); }
    };

    struct Element
    {
        QByteArray name;
        std::size_t count = 0;
        std::vector<Property> properties;

        /// Under the first of these names that it has, or null.
        const Property *find(std::initializer_list<QByteArrayView> names) const;
    };

    /// As text or in either byte order. Throws ModelError.
    PlyFile(const QByteArray &bytes, const Limits &limits);

    /// One with no rows if there is none.
    const Element &element(QByteArrayView name) const;

    QByteArrayList comments;
    std::vector<Element> elements;
};

} // namespace viewfit::foreign
