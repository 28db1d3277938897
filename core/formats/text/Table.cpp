#include "formats/text/Table.h"

#include "formats/text/Printable.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;
using Row = std::vector<Json>;

void flatten(const Json &object, const std::string &prefix, Row &names, Row &values)
{
    for (const auto &[key, value] : object.items()) {
        if (value.is_object()) {
            flatten(value, prefix + key + '.', names, values);
        } else {
            names.emplace_back(prefix + key);
            values.push_back(value);
        }
    }
}

/// Returns the header, followed by a row of values for each object.
std::vector<Row> toRows(const Json &json)
{
    std::vector<Row> rows(1);
    for (const Json &object : json.is_array() ? json : Json::array({json})) {
        Row values;
        rows.front().clear();
        flatten(object, "", rows.front(), values);
        rows.push_back(std::move(values));
    }
    return rows;
}

std::string toText(const Json &value, bool rounded)
{
    if (value.is_string())
        return printable(value.get<std::string>());
    if (value.is_number_float())
        return rounded ? formatted("{:.5g}", value.get<double>()) : formatted("{}", value.get<double>());
    if (!value.is_array())
        return value.is_null() ? "" : value.dump();

    std::string list;
    for (const Json &item : value)
        list += (list.empty() ? "" : item.is_string() ? "; " : ", ") + toText(item, rounded);
    return list;
}

std::string tableCell(const Json &value)
{
    std::string text = toText(value, true);

    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text.empty() ? "-" : text;
}

std::size_t columnsOf(std::string_view utf8)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; }));
}

std::string align(const std::vector<Row> &rows)
{
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row &row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(tableCell(row[i])));
    }
    std::string table;
    for (const Row &row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = tableCell(row[i]);
            table += cell + (i + 1 < row.size() ? std::string(widths[i] - columnsOf(cell) + 2, ' ') : "\n");
        }
    }
    return table;
}

std::string csvCell(const Json &value)
{
    std::string text = toText(value, false);
    const bool isText =
        value.is_string() || (value.is_array() && !value.empty() && value.front().is_string());
    if (isText && text.find_first_of("=+-@\t\n") == 0)
        text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"\t\n") == std::string::npos)
        return text;

    std::string quoted(1, '"');
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

std::string toTable(const Json &json)
{
    const std::vector<Row> rows = toRows(json);
    if (json.is_array())
        return align(rows);

    std::vector<Row> fields;
    fields.reserve(rows.front().size());
    for (std::size_t i = 0; i < rows.front().size(); ++i)
        fields.push_back({rows[0][i], rows[1][i]});
    return align(fields);
}

std::string toCsv(const Json &json)
{
    std::string csv;
    for (const Row &row : toRows(json)) {
        for (std::size_t i = 0; i < row.size(); ++i)
            csv += csvCell(row[i]) + (i + 1 < row.size() ? ',' : '\n');
    }
    return csv;
}

} // namespace viewfit
