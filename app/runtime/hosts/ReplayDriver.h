#pragma once

#include "runtime/hosts/StageHost.h"

namespace viewfit {

/// Shows in a window the frames that it is handed.
class ReplayDriver : public StageHost
{
    Q_OBJECT
    QML_ELEMENT

public:
    /// The render thread may be sending a signal, which only an explicit disconnection is safe against.
    ~ReplayDriver() override { disconnect(m_presenting); }

    void present(std::shared_ptr<const StageFrame> frame) { pass().present(std::move(frame)); }

signals:
    void presented(const viewfit::DrawReport &report);

protected:
    void attached() override;

private:
    void collect();

    QMetaObject::Connection m_presenting;
};

} // namespace viewfit
