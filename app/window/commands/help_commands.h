#pragma once

#include <QMenu>
#include <QWidget>

namespace terrain {

void fill_help_menu(QMenu& menu, QWidget& window);

}  // namespace terrain
