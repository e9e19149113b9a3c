# usage: sh build.sh OUT PROGRAM...
# Writes the guest's kernel, initrd and disk to OUT. The programs are copied into the guest.
set -eu
umask 022
recipe=$(cd "$(dirname "$0")" && pwd)
cd "$1"
shift

packages=linux-image-cloud-amd64,busybox-static,mount,util-linux,libc-bin,iptables,conntrack
packages=$packages,containerd,crun,runc,containernetworking-plugins,nginx,curl,postgresql-15
sources=$(find /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources -size +0 2>/dev/null || true)
mmdebstrap --quiet --variant=extract --include=$packages bookworm root $sources

mv root/boot/vmlinuz-* kernel
release=$(ls root/lib/modules)

mkdir -p early/bin early/dev early/disk
cp root/bin/busybox early/bin
for module in virtio_ring virtio virtio_pci_legacy_dev virtio_pci_modern_dev virtio_pci virtio_blk; do
  cp "$(find root/lib/modules -name $module.ko)" early
  echo $module.ko >>early/modules
done
install "$recipe/guest/early-init" early/init
(cd early && find . | ../root/bin/busybox cpio -o -H newc) >initrd

. "$recipe/images.sh"

# What the packages' own scripts would have done.
chroot root /bin/busybox depmod "$release"
for tool in iptables iptables-save iptables-restore; do ln -s xtables-legacy-multi root/usr/sbin/$tool; done
ln -sf /bin/busybox root/bin/sh
echo root:x:0:0::/root:/bin/sh >root/etc/passwd
echo root:x:0: >root/etc/group
echo 127.0.0.1 localhost >root/etc/hosts
echo 00000000000000000000000000000001 >root/etc/machine-id
: >root/etc/resolv.conf
mkdir -p root/proc root/sys root/run root/root root/var/log root/etc/lab/cni
ln -sfn /run root/var/run

cp "$@" root/usr/bin
cp "$recipe"/guest/* root/etc/lab
mv root/etc/lab/pods.conflist root/etc/lab/cni
install "$recipe/guest/init" root/init
mke2fs -q -t ext4 -O ^has_journal,^metadata_csum -E lazy_itable_init=0 -d root disk 6G
rm -r root early layers
