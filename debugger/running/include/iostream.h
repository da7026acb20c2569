// The header from before C++98, which Visual C++ 6 still has.
#include <iomanip>
#include <iostream>
using namespace std;
