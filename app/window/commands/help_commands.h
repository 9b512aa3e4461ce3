#pragma once

#include <QMainWindow>
#include <QMenu>

namespace terrain {

void fill_help_menu(QMenu& menu, QMainWindow& window);

}  // namespace terrain
