#pragma once

#include "runtime/hosts/StageHost.h"

namespace viewfit {

/// Shows in a window the frames that it is handed.
class ReplayDriver : public StageHost
{
    Q_OBJECT
    QML_ELEMENT

public:
    void present(std::shared_ptr<const StageFrame> frame) { pass().present(std::move(frame)); }

signals:
    void presented(const viewfit::DrawReport &report);

protected:
    void attached() override;

private:
    void collect();
};

} // namespace viewfit
