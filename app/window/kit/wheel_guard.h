#pragma once

#include <QObject>

namespace terrain {

/// While it lives, the wheel scrolls any form that scrolls, and does not change the number or the list that passes
/// under the pointer.
class WheelGuard : public QObject {
 public:
  WheelGuard();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace terrain
