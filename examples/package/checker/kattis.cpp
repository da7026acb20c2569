// Called as a Kattis output validator is. ANSWER is not read.
const int ACCEPTED = 42, REJECTED = 43;
string feedback;

void reject(const string& reason) {
    ofstream message((feedback + "/judgemessage.txt").c_str());
    message << reason << endl;
    exit(REJECTED);
}

int main(int argc, char** argv) {
    if (argc < 4) fail("usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    ios::sync_with_stdio(false);
    feedback = argv[3];
    check(argv[1], cin);
    return ACCEPTED;
}
