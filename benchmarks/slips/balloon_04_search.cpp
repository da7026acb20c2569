#include <iostream>
#include <vector>
using namespace std;

struct Vec
{
    long long x, y, z;
};

Vec operator-(const Vec &a, const Vec &b)
{
    Vec r;
    r.x = a.x - b.x;
    r.y = a.y - b.y;
    r.z = a.z - b.z;
    return r;
}

Vec cross(const Vec &a, const Vec &b)
{
    Vec r;
    r.x = a.y * b.z - a.z * b.y;
    r.y = a.z * b.x - a.x * b.y;
    r.z = a.x * b.y - a.y * b.x;
    return r;
}

bool isZero(const Vec &v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

struct Balloon
{
    Vec pos;
    int score[4];
};

int shots;
vector<Balloon> all;

// best score for the balloons in "alive", or -1
int play(const vector<int> &alive, int turn)
{
    if (alive.empty())
        return 0;
    if (turn == shots)
        return -1;
    int best = -1;
    int m = alive.size();
    for (int i = 0; i < m; i++)
    {
        for (int j = i; j < m; j++)
        {
            Vec origin = all[alive[i]].pos;
            Vec dir = all[alive[j]].pos - origin;
            vector<int> rest;
            int got = 0;
            for (int k = 0; k < m; k++)
            {
                bool popped;
                if (i == j)
                    popped = (k == i);
                else
                    popped = isZero(cross(dir, all[alive[k]].pos - origin));
                if (popped)
                    got += all[alive[k]].score[turn];
                else
                    rest.push_back(alive[k]);
            }
            if (turn + 1 == shots && !rest.empty() && m > 0)
                continue;
            int sub = play(rest, turn + 1);
            if (sub != -1 && sub + got > best)
                best = sub + got;
        }
        // the last shot has to pass through the first balloon
        if (turn + 1 == shots)
            break;
    }
    return best;
}

int main()
{
    int cases;
    cin >> cases;
    for (int c = 0; c < cases; c++)
    {
        int n;
        cin >> n >> shots;
        all.resize(n);
        vector<int> alive;
        for (int i = 0; i < n; i++)
        {
            cin >> all[i].pos.x >> all[i].pos.y >> all[i].pos.z;
            alive.push_back(i);
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < shots; j++)
                cin >> all[i].score[j];
        cout << play(alive, 0) << endl;
    }
    return 0;
}
