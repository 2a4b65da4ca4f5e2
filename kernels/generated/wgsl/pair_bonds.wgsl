@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(3) var<storage, read> bond_state_: array<vec4u>;
@group(0) @binding(4) var<storage, read> bond_flags_: array<u32>;
@group(0) @binding(5) var<storage, read_write> bonds_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[1u].z;
			let v10 = v9 + v6 * 2u;
			let v11 = bond_state_[v10 + 1u];
			let v12 = signature_[2u].x;
			let v13 = signature_[2u].z;
			let v14 = signature_[1u].x;
			let v15 = v13 + u32(i32((v6 << 4u)) >> 4u);
			var v16 = 0u;
			var v17 = 0u;
			var v18 = 0u;
			var v19 = 0u;
			var v20 = 0u;
			var v21 = 0u;
			var v22 = 0u;
			var v23 = 0u;
			if (v11.z != 0u) {
				let v24 = bonds_[v15 * 4u];
				let v25 = bonds_[v15 * 4u + 1u];
				let v26 = bonds_[v15 * 4u + 2u];
				let v27 = bonds_[v15 * 4u + 3u];
				let v28 = v15 + u32(i32((v14 << 4u)) >> 4u);
				let v29 = bonds_[v28 * 4u];
				let v30 = bonds_[v28 * 4u + 1u];
				let v31 = bonds_[v28 * 4u + 2u];
				let v32 = bonds_[v28 * 4u + 3u];
				v16 = v24;
				v17 = v25;
				v18 = v26;
				v19 = v27;
				v20 = v29;
				v21 = v30;
				v22 = v31;
				v23 = v32;
			}
			let v33 = v12 * 4u + select(v16, v6, ((v11.z & 1u) == 0u));
			let v34 = bond_flags_[v33];
			let v35 = v12 * 4u + select(v17, v6, ((v11.z & 2u) == 0u));
			let v36 = bond_flags_[v35];
			let v37 = v12 * 4u + select(v18, v6, ((v11.z & 4u) == 0u));
			let v38 = bond_flags_[v37];
			let v39 = v12 * 4u + select(v19, v6, ((v11.z & 8u) == 0u));
			let v40 = bond_flags_[v39];
			let v41 = v12 * 4u + select(v20, v6, ((v11.z & 16u) == 0u));
			let v42 = bond_flags_[v41];
			let v43 = v12 * 4u + select(v21, v6, ((v11.z & 32u) == 0u));
			let v44 = bond_flags_[v43];
			let v45 = v12 * 4u + select(v22, v6, ((v11.z & 64u) == 0u));
			let v46 = bond_flags_[v45];
			let v47 = v12 * 4u + select(v23, v6, ((v11.z & 128u) == 0u));
			let v48 = bond_flags_[v47];
			let v49 = (((((((((v36 >> 2u) & 2u) | ((v34 >> 3u) & 1u)) | ((v38 >> 1u) & 4u)) | (v40 & 8u)) | ((v42 << 1u) & 16u)) | ((v44 << 2u) & 32u)) | ((v46 << 3u) & 64u)) | ((v48 << 4u) & 128u));
			var v50 = v16;
			var v51 = v17;
			var v52 = v18;
			var v53 = v19;
			var v54 = v20;
			var v55 = v21;
			var v56 = v22;
			var v57 = v23;
			if (v11.z >= 256u) {
				let v58 = v15 + u32(i32((v14 * 96u)) >> 4u);
				let v59 = bonds_[v58 * 4u];
				let v60 = bonds_[v58 * 4u + 1u];
				let v61 = bonds_[v58 * 4u + 2u];
				let v62 = bonds_[v58 * 4u + 3u];
				let v63 = v15 + u32(i32((v14 * 112u)) >> 4u);
				let v64 = bonds_[v63 * 4u];
				let v65 = bonds_[v63 * 4u + 1u];
				let v66 = bonds_[v63 * 4u + 2u];
				let v67 = bonds_[v63 * 4u + 3u];
				v50 = v59;
				v51 = v60;
				v52 = v61;
				v53 = v62;
				v54 = v64;
				v55 = v65;
				v56 = v66;
				v57 = v67;
			}
			let v68 = v12 * 4u + select(v50, v6, ((v11.z & 256u) == 0u));
			let v69 = bond_flags_[v68];
			let v70 = v12 * 4u + select(v51, v6, ((v11.z & 512u) == 0u));
			let v71 = bond_flags_[v70];
			let v72 = v12 * 4u + select(v52, v6, ((v11.z & 1024u) == 0u));
			let v73 = bond_flags_[v72];
			let v74 = v12 * 4u + select(v53, v6, ((v11.z & 2048u) == 0u));
			let v75 = bond_flags_[v74];
			let v76 = v12 * 4u + select(v54, v6, ((v11.z & 4096u) == 0u));
			let v77 = bond_flags_[v76];
			let v78 = v12 * 4u + select(v55, v6, ((v11.z & 8192u) == 0u));
			let v79 = bond_flags_[v78];
			let v80 = v12 * 4u + select(v56, v6, ((v11.z & 16384u) == 0u));
			let v81 = bond_flags_[v80];
			let v82 = (((((((v49 | ((v69 << 5u) & 256u)) | ((v71 << 6u) & 512u)) | ((v73 << 7u) & 1024u)) | ((v75 << 8u) & 2048u)) | ((v77 << 9u) & 4096u)) | ((v79 << 10u) & 8192u)) | ((v81 << 11u) & 16384u));
			let v83 = v12 * 4u + select(v57, v6, ((v11.z & 32768u) == 0u));
			let v84 = bond_flags_[v83];
			let v85 = (v82 | ((v84 << 12u) & 32768u));
			var v86 = v50;
			var v87 = v51;
			var v88 = v52;
			var v89 = v53;
			var v90 = v54;
			var v91 = v55;
			var v92 = v56;
			var v93 = v57;
			if (v11.z >= 65536u) {
				let v94 = v15 + u32(i32((v14 * 192u)) >> 4u);
				let v95 = bonds_[v94 * 4u];
				let v96 = bonds_[v94 * 4u + 1u];
				let v97 = bonds_[v94 * 4u + 2u];
				let v98 = bonds_[v94 * 4u + 3u];
				let v99 = v15 + u32(i32((v14 * 208u)) >> 4u);
				let v100 = bonds_[v99 * 4u];
				let v101 = bonds_[v99 * 4u + 1u];
				let v102 = bonds_[v99 * 4u + 2u];
				let v103 = bonds_[v99 * 4u + 3u];
				v86 = v95;
				v87 = v96;
				v88 = v97;
				v89 = v98;
				v90 = v100;
				v91 = v101;
				v92 = v102;
				v93 = v103;
			}
			let v104 = v12 * 4u + select(v86, v6, ((v11.z & 65536u) == 0u));
			let v105 = bond_flags_[v104];
			let v106 = v12 * 4u + select(v87, v6, ((v11.z & 131072u) == 0u));
			let v107 = bond_flags_[v106];
			let v108 = v12 * 4u + select(v88, v6, ((v11.z & 262144u) == 0u));
			let v109 = bond_flags_[v108];
			let v110 = v12 * 4u + select(v89, v6, ((v11.z & 524288u) == 0u));
			let v111 = bond_flags_[v110];
			let v112 = v12 * 4u + select(v90, v6, ((v11.z & 1048576u) == 0u));
			let v113 = bond_flags_[v112];
			let v114 = v12 * 4u + select(v91, v6, ((v11.z & 2097152u) == 0u));
			let v115 = bond_flags_[v114];
			let v116 = ((((((v85 | ((v105 << 13u) & 65536u)) | ((v107 << 14u) & 131072u)) | ((v109 << 15u) & 262144u)) | ((v111 << 16u) & 524288u)) | ((v113 << 17u) & 1048576u)) | ((v115 << 18u) & 2097152u));
			let v117 = v12 * 4u + select(v92, v6, ((v11.z & 4194304u) == 0u));
			let v118 = bond_flags_[v117];
			let v119 = v12 * 4u + select(v93, v6, ((v11.z & 8388608u) == 0u));
			let v120 = bond_flags_[v119];
			let v121 = ((v116 | ((v118 << 19u) & 4194304u)) | ((v120 << 20u) & 8388608u));
			var v122 = v86;
			var v123 = v87;
			var v124 = v88;
			var v125 = v89;
			var v126 = v90;
			var v127 = v91;
			var v128 = v92;
			var v129 = v93;
			if (v11.z >= 16777216u) {
				let v130 = v15 + u32(i32((v14 * 288u)) >> 4u);
				let v131 = bonds_[v130 * 4u];
				let v132 = bonds_[v130 * 4u + 1u];
				let v133 = bonds_[v130 * 4u + 2u];
				let v134 = bonds_[v130 * 4u + 3u];
				let v135 = v15 + u32(i32((v14 * 304u)) >> 4u);
				let v136 = bonds_[v135 * 4u];
				let v137 = bonds_[v135 * 4u + 1u];
				let v138 = bonds_[v135 * 4u + 2u];
				let v139 = bonds_[v135 * 4u + 3u];
				v122 = v131;
				v123 = v132;
				v124 = v133;
				v125 = v134;
				v126 = v136;
				v127 = v137;
				v128 = v138;
				v129 = v139;
			}
			let v140 = v12 * 4u + select(v122, v6, ((v11.z & 16777216u) == 0u));
			let v141 = bond_flags_[v140];
			let v142 = v12 * 4u + select(v123, v6, ((v11.z & 33554432u) == 0u));
			let v143 = bond_flags_[v142];
			let v144 = v12 * 4u + select(v124, v6, ((v11.z & 67108864u) == 0u));
			let v145 = bond_flags_[v144];
			let v146 = v12 * 4u + select(v125, v6, ((v11.z & 134217728u) == 0u));
			let v147 = bond_flags_[v146];
			let v148 = v12 * 4u + select(v126, v6, ((v11.z & 268435456u) == 0u));
			let v149 = bond_flags_[v148];
			let v150 = (((((v121 | ((v141 << 21u) & 16777216u)) | ((v143 << 22u) & 33554432u)) | ((v145 << 23u) & 67108864u)) | ((v147 << 24u) & 134217728u)) | ((v149 << 25u) & 268435456u));
			let v151 = v12 * 4u + select(v127, v6, ((v11.z & 536870912u) == 0u));
			let v152 = bond_flags_[v151];
			let v153 = v12 * 4u + select(v128, v6, ((v11.z & 1073741824u) == 0u));
			let v154 = bond_flags_[v153];
			let v155 = v12 * 4u + select(v6, v129, (i32(v11.z) < i32(0u)));
			let v156 = bond_flags_[v155];
			let v157 = ((((v150 | ((v152 << 26u) & 536870912u)) | ((v154 << 27u) & 1073741824u)) | ((v156 << 28u) & 2147483648u)) & v11.z);
			if (v157 != 0u) {
				let v158 = (v14 << 2u);
				var v159 = v157;
				loop {
					let v160 = v159;
					let v161 = countTrailingZeros(v160);
					let v162 = ((v161 >> 3u) * 6u);
					let v163 = ((v161 >> 2u) & 1u);
					let v164 = (v161 & 3u);
					let v165 = v15 + u32(i32(((v162 | v163) * v158)) >> 2u);
					let v166 = v165 * 4u + v164;
					let v167 = bonds_[v166];
					let v168 = v9 + v167 * 2u;
					let v169 = bond_state_[v168 + 1u];
					var v170 = true;
					if (v169.z != 0u) {
						let v171 = v13 + u32(i32((v167 << 4u)) >> 4u);
						var v172 = v169.z;
						var v173 = bool();
						loop {
							let v174 = v172;
							let v175 = countTrailingZeros(v174);
							let v176 = v171 + u32(i32(((((v175 >> 3u) * 6u) | ((v175 >> 2u) & 1u)) * v158)) >> 2u);
							let v177 = v176 * 4u + (v175 & 3u);
							let v178 = bonds_[v177];
							let v179 = (v178 == v6);
							let v180 = ((v174 + 4294967295u) & v174);
							if select(v179, true, (v180 == 0u)) {
								v173 = (!v179);
								break;
							}
							else {
								v172 = v180;
								continue;
							}
						}
						v170 = v173;
					}
					if v170 {
						bonds_[v166] = v6;
						let v181 = v15 + u32(i32((((v162 + 2u) | v163) * v158)) >> 2u);
						let v182 = v181 * 4u + v164;
						bonds_[v182] = 0u;
					}
					let v183 = ((v160 + 4294967295u) & v160);
					if (v183 == 0u) {
						break;
					}
					else {
						v159 = v183;
						continue;
					}
				}
			}
		}
	}
}
