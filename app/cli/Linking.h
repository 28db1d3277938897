#pragma once

#include "cli/Arguments.h"
#include "jobs/link/LinkHub.h"

#include <QCoreApplication>

namespace viewfit {

namespace options {

using namespace Qt::StringLiterals;

inline constexpr Option Listen{"listen"_L1, "HOST:PORT"_L1,
                               "Where the game links (default: 127.0.0.1, and any free port)"};
inline constexpr Option Wait{"wait"_L1, "SECONDS"_L1,
                             "How long the game may take to link, or to answer (default 300)"};

Seconds readWait(const Arguments &arguments);

} // namespace options

/// Listens for the one game of a command, and prints the address as the first line of standard output. The
/// game is sent the policy of --policy or of a project, and otherwise keeps its own.
class Linking
{
public:
    explicit Linking(const Arguments &arguments);

    LinkHub &hub() { return m_hub; }

    /// Returns the game once it has said hello. Throws an InputError if none has in time.
    LinkedGame &awaitGame(Seconds most);

private:
    int m_argumentCount = 0;
    QCoreApplication m_application{m_argumentCount, nullptr};
    LinkHub m_hub{1};
};

} // namespace viewfit
