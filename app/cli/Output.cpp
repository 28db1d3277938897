#include "cli/Output.h"

#include "cli/Options.h"
#include "formats/text/InputError.h"
#include "formats/text/Printable.h"
#include "formats/text/Table.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace viewfit {

Format readFormat(const Arguments &arguments)
{
    const auto name = arguments.choice(options::Format, {u"table"_s, u"json"_s, u"csv"_s});
    return name == u"json" ? Format::Json : name == u"csv" ? Format::Csv : Format::Table;
}

void printResult(const nlohmann::ordered_json &result, Format format)
{
    printText(format == Format::Json  ? result.dump(2) + '\n'
              : format == Format::Csv ? toCsv(result)
                                      : toTable(result));
}

void printText(std::string_view text)
{
    if (!(std::cout << text << std::flush))
        throw InputError("standard output cannot be written");
}

void say(const QString &message)
{
    std::cerr << "viewfit: " << printable(message.toStdString()) << '\n';
}

void sayIfSoftware(const Graphics &graphics)
{
    if (graphics.fellBack())
        say(u"no GPU driver was found, so this is drawn in software by "_s + graphics.renderer().device
            + u". " + graphics.refusals());
}

void sayWarnings(const Scene &scene)
{
    for (const QString &warning : warningsOf(scene))
        say(scene.asset->name + u": warning: " + warning);
}

void showProgress(bool asLines, std::size_t done, std::size_t total, const std::string &step)
{
    const std::string line = formatted("viewfit: [{}/{}] ", done, total);
    if (asLines)
        std::cerr << line + printable(step) + '\n';
    else if (isatty(fileno(stderr)) != 0)
        std::cerr << "\r\x1b[K"
                         + (done < total
                                ? line + QString::fromStdString(printable(step)).left(50).toStdString()
                                : "");
}

} // namespace viewfit
