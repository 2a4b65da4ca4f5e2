@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> viscous_rhs_: array<vec4u>;
@group(0) @binding(27) var<storage, read> viscous_change_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> viscous_change_next_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[13u].z;
			let v16 = v15 + v6;
			let v17 = viscous_change_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[13u].x;
			let v23 = v22 + v6;
			let v24 = viscous_rhs_[v23];
			let v25 = bitcast<f32>(v24.x);
			let v26 = bitcast<f32>(v24.y);
			let v27 = bitcast<f32>(v24.z);
			let v28 = bitcast<f32>(v24.w);
			let v29 = signature_[1u].x;
			let v30 = v29 * 4u + v6;
			let v31 = neighbor_count_[v30];
			let v32 = select((v31 & 1073741823u), 0u, (v31 == 4294967295u));
			let v33 = signature_[0u].z;
			let v34 = v33 + v6;
			let v35 = neighbors_[v34 * 4u];
			let v36 = neighbors_[v34 * 4u + 1u];
			let v37 = neighbors_[v34 * 4u + 2u];
			let v38 = neighbors_[v34 * 4u + 3u];
			let v39 = signature_[2u].x;
			let v40 = (v39 > 2097152u);
			var v41 = 0u;
			if v40 {
				let v42 = v33 + u32(i32(((v39 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
				let v43 = v42 * 4u + v6;
				let v44 = neighbors_[v43];
				v41 = v44;
			}
			var v45 = 0f;
			var v46 = 0f;
			var v47 = 0f;
			if (v32 != 0u) {
				let v48 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v49 = bitcast<f32>(signature_[3u].x);
				let v50 = (0.25f / (v49 * v49));
				let v51 = (v50 * (v50 * (bitcast<f32>(signature_[3u].z) * select(8.888889f, 6.451613f, (signature_[5u].x == 0u)))));
				let v52 = (((v32 + 4294967295u) / 6u) + 1u);
				let v53 = v33 * 4u + v6;
				var v54 = v38;
				var v55 = v37;
				var v56 = v36;
				var v57 = v35;
				var v58 = 0u;
				var v59 = 1u;
				var v60 = v41;
				var v61 = 0f;
				var v62 = 0f;
				var v63 = 0f;
				var v64 = f32();
				var v65 = f32();
				var v66 = f32();
				loop {
					let v67 = v54;
					let v68 = v55;
					let v69 = v56;
					let v70 = v57;
					let v71 = v58;
					let v72 = v59;
					let v73 = v60;
					let v74 = v61;
					let v75 = v62;
					let v76 = v63;
					let v77 = (v70 & 2097151u);
					let v78 = (rotate_in(v69, v70, 11u) & 2097151u);
					let v79 = (v69 >> 10u);
					let v80 = (v68 & 2097151u);
					let v81 = (rotate_in(v67, v68, 11u) & 2097151u);
					let v82 = (v67 >> 10u);
					var v83 = v77;
					var v84 = v78;
					var v85 = v79;
					var v86 = v80;
					var v87 = v81;
					var v88 = v82;
					if (v73 != 0u) {
						v83 = (((v73 << 21u) & 31457280u) | v77);
						v84 = (((v73 << 17u) & 31457280u) | v78);
						v85 = (((v73 << 13u) & 31457280u) | v79);
						v86 = (((v73 << 9u) & 31457280u) | v80);
						v87 = (((v73 << 5u) & 31457280u) | v81);
						v88 = (((v73 << 1u) & 31457280u) | v82);
					}
					let v89 = (v71 + 6u);
					var v90 = v67;
					var v91 = v68;
					var v92 = v69;
					var v93 = v70;
					var v94 = v73;
					if (v89 < v32) {
						let v95 = v34 + (v72 * v39);
						let v96 = neighbors_[v95 * 4u];
						let v97 = neighbors_[v95 * 4u + 1u];
						let v98 = neighbors_[v95 * 4u + 2u];
						let v99 = neighbors_[v95 * 4u + 3u];
						var v100 = 0u;
						if v40 {
							let v101 = v53 + ((v72 + v48) * v39);
							let v102 = neighbors_[v101];
							v100 = v102;
						}
						v90 = v99;
						v91 = v98;
						v92 = v97;
						v93 = v96;
						v94 = v100;
					}
					let v103 = v9 + v83;
					let v104 = pressure_point_[v103];
					let v105 = (bitcast<f32>(v104.x) - v12);
					let v106 = (bitcast<f32>(v104.y) - v13);
					let v107 = (bitcast<f32>(v104.z) - v14);
					let v108 = v15 + v83;
					let v109 = viscous_change_[v108];
					let v110 = min(max((1f - ((v50 * (((v105 * v105) + (v106 * v106)) + (v107 * v107))) * 0.20661156f)), 0f), 1f);
					let v111 = (v110 * v110);
					let v112 = ((((v105 * (bitcast<f32>(v109.x) - v18)) + (v106 * (bitcast<f32>(v109.y) - v19))) + (v107 * (bitcast<f32>(v109.z) - v20))) * ((v51 * (v111 * v111)) / (v21 + bitcast<f32>(v109.w))));
					let v113 = v9 + v84;
					let v114 = pressure_point_[v113];
					let v115 = (bitcast<f32>(v114.x) - v12);
					let v116 = (bitcast<f32>(v114.y) - v13);
					let v117 = (bitcast<f32>(v114.z) - v14);
					let v118 = v15 + v84;
					let v119 = viscous_change_[v118];
					let v120 = min(max((1f - ((v50 * (((v115 * v115) + (v116 * v116)) + (v117 * v117))) * 0.20661156f)), 0f), 1f);
					let v121 = (v120 * v120);
					let v122 = ((((v115 * (bitcast<f32>(v119.x) - v18)) + (v116 * (bitcast<f32>(v119.y) - v19))) + (v117 * (bitcast<f32>(v119.z) - v20))) * ((v51 * (v121 * v121)) / (v21 + bitcast<f32>(v119.w))));
					let v123 = v9 + v85;
					let v124 = pressure_point_[v123];
					let v125 = (bitcast<f32>(v124.x) - v12);
					let v126 = (bitcast<f32>(v124.y) - v13);
					let v127 = (bitcast<f32>(v124.z) - v14);
					let v128 = v15 + v85;
					let v129 = viscous_change_[v128];
					let v130 = min(max((1f - ((v50 * (((v125 * v125) + (v126 * v126)) + (v127 * v127))) * 0.20661156f)), 0f), 1f);
					let v131 = (v130 * v130);
					let v132 = ((((v125 * (bitcast<f32>(v129.x) - v18)) + (v126 * (bitcast<f32>(v129.y) - v19))) + (v127 * (bitcast<f32>(v129.z) - v20))) * ((v51 * (v131 * v131)) / (v21 + bitcast<f32>(v129.w))));
					let v133 = v9 + v86;
					let v134 = pressure_point_[v133];
					let v135 = (bitcast<f32>(v134.x) - v12);
					let v136 = (bitcast<f32>(v134.y) - v13);
					let v137 = (bitcast<f32>(v134.z) - v14);
					let v138 = v15 + v86;
					let v139 = viscous_change_[v138];
					let v140 = min(max((1f - ((v50 * (((v135 * v135) + (v136 * v136)) + (v137 * v137))) * 0.20661156f)), 0f), 1f);
					let v141 = (v140 * v140);
					let v142 = ((((v135 * (bitcast<f32>(v139.x) - v18)) + (v136 * (bitcast<f32>(v139.y) - v19))) + (v137 * (bitcast<f32>(v139.z) - v20))) * ((v51 * (v141 * v141)) / (v21 + bitcast<f32>(v139.w))));
					let v143 = v9 + v87;
					let v144 = pressure_point_[v143];
					let v145 = (bitcast<f32>(v144.x) - v12);
					let v146 = (bitcast<f32>(v144.y) - v13);
					let v147 = (bitcast<f32>(v144.z) - v14);
					let v148 = v15 + v87;
					let v149 = viscous_change_[v148];
					let v150 = min(max((1f - ((v50 * (((v145 * v145) + (v146 * v146)) + (v147 * v147))) * 0.20661156f)), 0f), 1f);
					let v151 = (v150 * v150);
					let v152 = ((((v145 * (bitcast<f32>(v149.x) - v18)) + (v146 * (bitcast<f32>(v149.y) - v19))) + (v147 * (bitcast<f32>(v149.z) - v20))) * ((v51 * (v151 * v151)) / (v21 + bitcast<f32>(v149.w))));
					let v153 = v9 + v88;
					let v154 = pressure_point_[v153];
					let v155 = (bitcast<f32>(v154.x) - v12);
					let v156 = (bitcast<f32>(v154.y) - v13);
					let v157 = (bitcast<f32>(v154.z) - v14);
					let v158 = v15 + v88;
					let v159 = viscous_change_[v158];
					let v160 = min(max((1f - ((v50 * (((v155 * v155) + (v156 * v156)) + (v157 * v157))) * 0.20661156f)), 0f), 1f);
					let v161 = (v160 * v160);
					let v162 = ((((v155 * (bitcast<f32>(v159.x) - v18)) + (v156 * (bitcast<f32>(v159.y) - v19))) + (v157 * (bitcast<f32>(v159.z) - v20))) * ((v51 * (v161 * v161)) / (v21 + bitcast<f32>(v159.w))));
					let v163 = ((((((v74 + (v105 * v112)) + (v115 * v122)) + (v125 * v132)) + (v135 * v142)) + (v145 * v152)) + (v155 * v162));
					let v164 = ((((((v75 + (v106 * v112)) + (v116 * v122)) + (v126 * v132)) + (v136 * v142)) + (v146 * v152)) + (v156 * v162));
					let v165 = ((((((v76 + (v107 * v112)) + (v117 * v122)) + (v127 * v132)) + (v137 * v142)) + (v147 * v152)) + (v157 * v162));
					if (v72 == v52) {
						v64 = v163;
						v65 = v164;
						v66 = v165;
						break;
					}
					else {
						v54 = v90;
						v55 = v91;
						v56 = v92;
						v57 = v93;
						v58 = v89;
						v59 = (v72 + 1u);
						v60 = v94;
						v61 = v163;
						v62 = v164;
						v63 = v165;
						continue;
					}
				}
				v45 = v64;
				v46 = v65;
				v47 = v66;
			}
			let v166 = signature_[12u].z;
			let v167 = v166 + v6;
			let v168 = motion_[v167];
			let v169 = signature_[11u].z;
			let v170 = v169 + ((v168.w >> 24u) & 15u) * 6u;
			let v171 = (v28 + 1f);
			let v172 = (1f / bitcast<f32>(materials_[v170 + 1u].x));
			let v173 = bitcast<f32>(signature_[14u].z);
			let v174 = signature_[14u].x;
			let v175 = v174 + v6;
			viscous_change_next_[v175] = vec4u(bitcast<u32>((v18 + (v173 * ((v25 - (v18 * v171)) + (v45 * v172))))), bitcast<u32>((v19 + (v173 * ((v26 - (v19 * v171)) + (v46 * v172))))), bitcast<u32>((v20 + (v173 * ((v27 - (v20 * v171)) + (v47 * v172))))), bitcast<u32>(v21));
		}
	}
}
