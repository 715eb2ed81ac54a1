%{!?_unitdir:%global _unitdir /usr/lib/systemd/system}
%global settings PREFIX=%{_prefix} UNITDIR=%{_unitdir}

Name:           logq
Version:        @VERSION@
Release:        1%{?dist}
Summary:        Find why a cluster's jobs fail, and which node is to blame
License:        MIT
Source0:        logq-%{version}.tar.gz

BuildRequires:  gcc make systemd-rpm-macros
BuildRequires:  libarchive-devel libyaml-devel libzstd-devel lmdb-devel lz4-devel pcre2-devel xxhash-devel zlib-devel
# libarchive is loaded with dlopen, so rpm cannot find it by itself.
Requires:       libarchive.so.13()(64bit)
Requires:       tzdata
Requires(pre):  shadow-utils
Requires(post): coreutils

%description
logq reads Slurm, LSF, PBS, MPI and node logs into a local index. It names
each job's root cause, shows the failures that recur and the nodes that eat
jobs, triages tickets and mails a nightly report. It runs no daemon.

%prep
%setup -q

%build
%{?set_build_flags}
%make_build %{settings}

%install
%make_install %{settings}

%pre
getent group logq >/dev/null || groupadd --system logq

%post
# rpm does not own /var/lib/logq, so no removal deletes the index, and no upgrade resets its rights.
# In a set-group-ID folder, logq makes its files readable by the group.
[ -e /var/lib/logq ] || install -d -o root -g logq -m 2750 /var/lib/logq

%preun
[ "$1" -gt 0 ] || systemctl disable --now logq-nightly.timer logq-alert.timer >/dev/null 2>&1 || :

%files
%license LICENSE
%doc %{_datadir}/doc/logq
%dir /etc/logq
%dir /etc/logq/rules.d
%config(noreplace) /etc/logq/logq.yaml
%{_bindir}/logq*
%{_datadir}/logq
%{_datadir}/bash-completion/completions/logq
%{_mandir}/man?/logq*
%{_unitdir}/logq-*

%changelog
* Sat Jan 02 2027 The logq authors <logq@example.org> - @VERSION@-1
- Package logq @VERSION@.
