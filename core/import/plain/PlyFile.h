#pragma once

#include "asset/model/Limits.h"

#include <QByteArrayList>

#include <span>
#include <vector>

namespace viewfit::foreign {

/// Holds the tables of a PLY file, whatever they mean.
struct PlyFile
{
    struct Property
    {
        QByteArray name; ///< The name is in lower case.
        /// This value stands for 1 in a colour: the largest of a type of 8 or 16 bits, or 0 if unknown.
        double fullScale = 0;
        std::vector<double> values;
        std::vector<std::size_t> ends; ///< In a list, each row's values end here.

        /// Returns one row's values, of which only a list has more than one.
        std::span<const double> at(std::size_t row) const;
        /// Returns the row's first value, or 0.
        double number(std::size_t row) const { return at(row).empty() ? 0 : at(row).front(); }
    };

    struct Element
    {
        QByteArray name;
        std::size_t count = 0;
        std::vector<Property> properties;

        /// Returns the property under the first of these names that it has, or null.
        const Property *find(std::initializer_list<QByteArrayView> names) const;
    };

    /// Reads text, or binary in either byte order. Throws ModelError.
    PlyFile(const QByteArray &bytes, const Limits &limits);

    /// Returns an element with no rows if none has this name.
    const Element &element(QByteArrayView name) const;

    QByteArrayList comments;
    std::vector<Element> elements;
};

} // namespace viewfit::foreign
