@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(4) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(6) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(7) var<storage, read> grain_contacts_: array<vec4u>;
@group(0) @binding(8) var<storage, read> state_: array<vec4u>;
@group(0) @binding(27) var<storage, read> thermals_: array<vec4u>;
@group(0) @binding(28) var<storage, read> point_: array<vec4u>;
@group(0) @binding(29) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(30) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(31) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(32) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> heat_next_: array<vec4u>;
@group(0) @binding(34) var<storage, read> collider_temperatures_: array<u32>;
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
		let v7 = signature_[4u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[14u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[13u].z;
			let v13 = ((v11.w >> 24u) & 15u);
			let v14 = v12 + v13 * 2u;
			let v15 = signature_[14u].x;
			let v16 = v15 + v6;
			let v17 = point_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[16u].x;
			let v22 = v21 + v6;
			let v23 = heat_[v22];
			let v24 = bitcast<f32>(v23.x);
			let v25 = bitcast<f32>(v23.y);
			let v26 = bitcast<f32>(v23.z);
			let v27 = bitcast<f32>(v23.w);
			let v28 = signature_[13u].x;
			let v29 = v28 + v13 * 6u;
			let v30 = (materials_[v29 + 4u].x == 0u);
			let v31 = (!v30);
			var v32 = 0f;
			var v33 = 3.1415927f;
			var v34 = 0f;
			if (signature_[0u].z != 0u) {
				let v35 = (1f / (bitcast<f32>(signature_[4u].z) * 4.6f));
				let v36 = signature_[2u].x;
				let v37 = v36 * 4u + v6;
				let v38 = neighbor_count_[v37];
				let v39 = select(v38, 0u, (v38 == 4294967295u));
				let v40 = signature_[2u].z;
				let v41 = v40 + v6;
				let v42 = neighbors_[v41 * 4u];
				let v43 = neighbors_[v41 * 4u + 1u];
				let v44 = neighbors_[v41 * 4u + 2u];
				let v45 = neighbors_[v41 * 4u + 3u];
				let v46 = signature_[1u].x;
				let v47 = (v46 > 2097152u);
				var v48 = 0u;
				if v47 {
					let v49 = v40 + u32(i32(((v46 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v50 = v49 * 4u + v6;
					let v51 = neighbors_[v50];
					v48 = v51;
				}
				var v52 = 0u;
				var v53 = 0f;
				var v54 = 0f;
				if (v39 != 0u) {
					let v55 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v56 = v40 * 4u + v6;
					var v57 = v45;
					var v58 = v44;
					var v59 = v43;
					var v60 = v42;
					var v61 = 0u;
					var v62 = 1u;
					var v63 = v48;
					var v64 = 0f;
					var v65 = 0f;
					var v66 = f32();
					var v67 = f32();
					var v68 = u32();
					loop {
						let v69 = v57;
						let v70 = v58;
						let v71 = v59;
						let v72 = v60;
						let v73 = v61;
						let v74 = v62;
						let v75 = v63;
						let v76 = v64;
						let v77 = v65;
						let v78 = (v72 & 2097151u);
						let v79 = (rotate_in(v71, v72, 11u) & 2097151u);
						let v80 = (v71 >> 10u);
						let v81 = (v70 & 2097151u);
						let v82 = (rotate_in(v69, v70, 11u) & 2097151u);
						let v83 = (v69 >> 10u);
						var v84 = v78;
						var v85 = v79;
						var v86 = v80;
						var v87 = v81;
						var v88 = v82;
						var v89 = v83;
						if (v75 != 0u) {
							v84 = (((v75 << 21u) & 31457280u) | v78);
							v85 = (((v75 << 17u) & 31457280u) | v79);
							v86 = (((v75 << 13u) & 31457280u) | v80);
							v87 = (((v75 << 9u) & 31457280u) | v81);
							v88 = (((v75 << 5u) & 31457280u) | v82);
							v89 = (((v75 << 1u) & 31457280u) | v83);
						}
						let v90 = (v73 + 6u);
						let v91 = (v90 < v39);
						let v92 = (!v91);
						var v93 = v69;
						var v94 = v70;
						var v95 = v71;
						var v96 = v72;
						var v97 = v75;
						if v91 {
							let v98 = v41 + (v74 * v46);
							let v99 = neighbors_[v98 * 4u];
							let v100 = neighbors_[v98 * 4u + 1u];
							let v101 = neighbors_[v98 * 4u + 2u];
							let v102 = neighbors_[v98 * 4u + 3u];
							var v103 = 0u;
							if v47 {
								let v104 = v56 + ((v74 + v55) * v46);
								let v105 = neighbors_[v104];
								v103 = v105;
							}
							v93 = v102;
							v94 = v101;
							v95 = v100;
							v96 = v99;
							v97 = v103;
						}
						let v106 = v15 + v84;
						let v107 = point_[v106];
						let v108 = (bitcast<f32>(v107.x) - v18);
						let v109 = (bitcast<f32>(v107.y) - v19);
						let v110 = (bitcast<f32>(v107.z) - v20);
						let v111 = v21 + v84;
						let v112 = heat_[v111];
						let v113 = bitcast<f32>(v112.z);
						let v114 = min(max((1f - (v35 * sqrt((((v108 * v108) + (v109 * v109)) + (v110 * v110))))), 0f), 1f);
						let v115 = (0.5f - v114);
						let v116 = ((v115 * ((v115 * ((v115 * ((v115 * ((v115 * ((v115 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v117 = (bitcast<f32>(v112.w) * ((v114 * v114) * v116));
						let v118 = v15 + v85;
						let v119 = point_[v118];
						let v120 = (bitcast<f32>(v119.x) - v18);
						let v121 = (bitcast<f32>(v119.y) - v19);
						let v122 = (bitcast<f32>(v119.z) - v20);
						let v123 = v21 + v85;
						let v124 = heat_[v123];
						let v125 = bitcast<f32>(v124.z);
						let v126 = min(max((1f - (v35 * sqrt((((v120 * v120) + (v121 * v121)) + (v122 * v122))))), 0f), 1f);
						let v127 = (0.5f - v126);
						let v128 = ((v127 * ((v127 * ((v127 * ((v127 * ((v127 * ((v127 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v129 = (bitcast<f32>(v124.w) * ((v126 * v126) * v128));
						let v130 = ((v76 + ((bitcast<f32>(v112.x) - v24) * ((((v26 * v113) * 2f) / ((v26 + v113) + 1e-20f)) * v117))) + ((bitcast<f32>(v124.x) - v24) * ((((v26 * v125) * 2f) / ((v26 + v125) + 1e-20f)) * v129)));
						let v131 = v15 + v86;
						let v132 = point_[v131];
						let v133 = (bitcast<f32>(v132.x) - v18);
						let v134 = (bitcast<f32>(v132.y) - v19);
						let v135 = (bitcast<f32>(v132.z) - v20);
						let v136 = v21 + v86;
						let v137 = heat_[v136];
						let v138 = bitcast<f32>(v137.z);
						let v139 = min(max((1f - (v35 * sqrt((((v133 * v133) + (v134 * v134)) + (v135 * v135))))), 0f), 1f);
						let v140 = (0.5f - v139);
						let v141 = ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v142 = (bitcast<f32>(v137.w) * ((v139 * v139) * v141));
						let v143 = v15 + v87;
						let v144 = point_[v143];
						let v145 = (bitcast<f32>(v144.x) - v18);
						let v146 = (bitcast<f32>(v144.y) - v19);
						let v147 = (bitcast<f32>(v144.z) - v20);
						let v148 = v21 + v87;
						let v149 = heat_[v148];
						let v150 = bitcast<f32>(v149.z);
						let v151 = min(max((1f - (v35 * sqrt((((v145 * v145) + (v146 * v146)) + (v147 * v147))))), 0f), 1f);
						let v152 = (0.5f - v151);
						let v153 = ((v152 * ((v152 * ((v152 * ((v152 * ((v152 * ((v152 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v154 = (bitcast<f32>(v149.w) * ((v151 * v151) * v153));
						let v155 = ((v130 + ((bitcast<f32>(v137.x) - v24) * ((((v26 * v138) * 2f) / ((v26 + v138) + 1e-20f)) * v142))) + ((bitcast<f32>(v149.x) - v24) * ((((v26 * v150) * 2f) / ((v26 + v150) + 1e-20f)) * v154)));
						let v156 = v15 + v88;
						let v157 = point_[v156];
						let v158 = (bitcast<f32>(v157.x) - v18);
						let v159 = (bitcast<f32>(v157.y) - v19);
						let v160 = (bitcast<f32>(v157.z) - v20);
						let v161 = v21 + v88;
						let v162 = heat_[v161];
						let v163 = bitcast<f32>(v162.z);
						let v164 = min(max((1f - (v35 * sqrt((((v158 * v158) + (v159 * v159)) + (v160 * v160))))), 0f), 1f);
						let v165 = (0.5f - v164);
						let v166 = ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v167 = (bitcast<f32>(v162.w) * ((v164 * v164) * v166));
						let v168 = v15 + v89;
						let v169 = point_[v168];
						let v170 = (bitcast<f32>(v169.x) - v18);
						let v171 = (bitcast<f32>(v169.y) - v19);
						let v172 = (bitcast<f32>(v169.z) - v20);
						let v173 = v21 + v89;
						let v174 = heat_[v173];
						let v175 = bitcast<f32>(v174.z);
						let v176 = min(max((1f - (v35 * sqrt((((v170 * v170) + (v171 * v171)) + (v172 * v172))))), 0f), 1f);
						let v177 = (0.5f - v176);
						let v178 = ((v177 * ((v177 * ((v177 * ((v177 * ((v177 * ((v177 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v179 = (bitcast<f32>(v174.w) * ((v176 * v176) * v178));
						let v180 = ((v155 + ((bitcast<f32>(v162.x) - v24) * ((((v26 * v163) * 2f) / ((v26 + v163) + 1e-20f)) * v167))) + ((bitcast<f32>(v174.x) - v24) * ((((v26 * v175) * 2f) / ((v26 + v175) + 1e-20f)) * v179)));
						let v181 = ((((((v77 + v117) + v129) + v142) + v154) + v167) + v179);
						if v92 {
							v66 = v180;
							v67 = v181;
							v68 = v90;
							break;
						}
						else {
							v57 = v93;
							v58 = v94;
							v59 = v95;
							v60 = v96;
							v61 = v90;
							v62 = (v74 + 1u);
							v63 = v97;
							v64 = v180;
							v65 = v181;
							continue;
						}
					}
					v52 = v68;
					v53 = v66;
					v54 = v67;
				}
				let v182 = (signature_[6u].z == 0u);
				let v183 = (select(0.048565257f, 0.025296845f, v182) * (v54 + (v27 * (((1f - f32(i32((v52 - v39)))) + (-1f)) * 13.635495f))));
				let v184 = (1f - v183);
				v32 = select(0f, (min(max(v184, 0f), 0.55f) * 0.69f), v30);
				v33 = select((v184 * 3.1415927f), ((0.92f - v183) * 6.2f), v30);
				v34 = ((v27 * v53) * select(0.15712462f, 0.10443803f, v182));
			}
			var v185 = v34;
			var v186 = v33;
			if v31 {
				let v187 = signature_[3u].x;
				var v188 = v33;
				var v189 = v34;
				if (signature_[3u].y != 0u) {
					let v190 = v187 + v6;
					let v191 = grain_[v190];
					let v192 = ((v191.w >> 16u) & 255u);
					let v193 = (v192 != 255u);
					var v194 = v33;
					var v195 = v34;
					if ((v192 + 4294967295u) < 254u) {
						let v196 = signature_[3u].z;
						let v197 = signature_[1u].x;
						let v198 = bitcast<f32>(signature_[4u].z);
						let v199 = select(2f, 1f, (signature_[6u].z == 0u));
						let v200 = v196 + v6;
						var v201 = 0u;
						var v202 = v33;
						var v203 = v34;
						var v204 = f32();
						var v205 = f32();
						loop {
							let v206 = v201;
							let v207 = v202;
							let v208 = v203;
							let v209 = v200 + (v206 * v197);
							let v210 = grain_contacts_[v209];
							let v211 = (v210.x & 16777215u);
							let v212 = v15 + v211;
							let v213 = point_[v212];
							let v214 = (bitcast<f32>(v213.x) - v18);
							let v215 = (bitcast<f32>(v213.y) - v19);
							let v216 = (bitcast<f32>(v213.z) - v20);
							let v217 = ((sqrt((((v214 * v214) + (v215 * v215)) + (v216 * v216))) / v198) - (f32(((v210.x >> 24u) + 128u)) * 0.0078125f));
							var v218 = v208;
							var v219 = v207;
							if (v217 < 0.4f) {
								let v220 = min(max((1f - (v217 * 2.5f)), 0f), 1f);
								let v221 = v21 + v211;
								let v222 = heat_[v221];
								let v223 = bitcast<f32>(v222.z);
								v218 = (v208 + ((bitcast<f32>(v222.x) - v24) * ((v220 * 0.72f) * (((v26 * v223) * 2f) / ((v26 + v223) + 1e-20f)))));
								v219 = (v207 - (v199 * (v220 * 0.5235988f)));
							}
							let v224 = (v206 + 1u);
							if (!(v193 & (v192 > v224))) {
								v204 = v218;
								v205 = v219;
								break;
							}
							else {
								v201 = v224;
								v202 = v219;
								v203 = v218;
								continue;
							}
						}
						v194 = v205;
						v195 = v204;
					}
					v188 = v194;
					v189 = v195;
				}
				v185 = v189;
				v186 = v188;
			}
			let v225 = bitcast<f32>(signature_[4u].z);
			let v226 = (v225 * 2f);
			let v227 = thermals_[v14];
			let v228 = (bitcast<f32>(signature_[18u].x) / bitcast<f32>(v227.x));
			let v229 = (v225 * 3.2f);
			var v230 = 0u;
			if (signature_[12u].z != 0u) {
				let v231 = (bitcast<f32>(signature_[5u].y) + bitcast<f32>(signature_[5u].x));
				let v232 = bitcast<f32>(signature_[10u].z);
				let v233 = bitcast<f32>(signature_[10u].w);
				let v234 = bitcast<f32>(signature_[11u].x);
				let v235 = (((v232 * v232) + (v233 * v233)) + (v234 * v234));
				var v236 = f32();
				var v237 = f32();
				var v238 = f32();
				var v239 = f32();
				var v240 = f32();
				var v241 = f32();
				var v242 = f32();
				var v243 = f32();
				var v244 = f32();
				var v245 = true;
				if (!((abs(v231) * v235) < 1e-20f)) {
					let v246 = sqrt(v235);
					let v247 = (v246 * (-v231));
					let v248 = (1f / v246);
					let v249 = (v232 * v248);
					let v250 = (v233 * v248);
					let v251 = (v234 * v248);
					let v252 = (abs(v247) < 0.03f);
					var v253 = f32();
					var v254 = true;
					if (!v252) {
						v253 = sin(v247);
						v254 = false;
					}
					var v255 = v253;
					if v254 {
						v255 = (v247 * (1f - ((v247 * v247) / 6f)));
					}
					let v256 = select((1f - cos(v247)), (v247 * (v255 * 0.5f)), v252);
					let v257 = bitcast<f32>(signature_[6u].w);
					let v258 = bitcast<f32>(signature_[7u].x);
					let v259 = bitcast<f32>(signature_[7u].y);
					let v260 = ((v250 * v259) - (v251 * v258));
					let v261 = ((v251 * v257) - (v249 * v259));
					let v262 = ((v249 * v258) - (v250 * v257));
					let v263 = bitcast<f32>(signature_[7u].z);
					let v264 = bitcast<f32>(signature_[7u].w);
					let v265 = bitcast<f32>(signature_[8u].x);
					let v266 = ((v250 * v265) - (v251 * v264));
					let v267 = ((v251 * v263) - (v249 * v265));
					let v268 = ((v249 * v264) - (v250 * v263));
					let v269 = bitcast<f32>(signature_[8u].y);
					let v270 = bitcast<f32>(signature_[8u].z);
					let v271 = bitcast<f32>(signature_[8u].w);
					let v272 = ((v250 * v271) - (v251 * v270));
					let v273 = ((v251 * v269) - (v249 * v271));
					let v274 = ((v249 * v270) - (v250 * v269));
					v236 = ((v271 + (v255 * v274)) + (v256 * ((v249 * v273) - (v250 * v272))));
					v237 = ((v270 + (v255 * v273)) + (v256 * ((v251 * v272) - (v249 * v274))));
					v238 = ((v269 + (v255 * v272)) + (v256 * ((v250 * v274) - (v251 * v273))));
					v239 = ((v265 + (v255 * v268)) + (v256 * ((v249 * v267) - (v250 * v266))));
					v240 = ((v264 + (v255 * v267)) + (v256 * ((v251 * v266) - (v249 * v268))));
					v241 = ((v263 + (v255 * v266)) + (v256 * ((v250 * v268) - (v251 * v267))));
					v242 = ((v257 + (v255 * v260)) + (v256 * ((v250 * v262) - (v251 * v261))));
					v243 = ((v258 + (v255 * v261)) + (v256 * ((v251 * v260) - (v249 * v262))));
					v244 = ((v259 + (v255 * v262)) + (v256 * ((v249 * v261) - (v250 * v260))));
					v245 = false;
				}
				var v275 = v244;
				var v276 = v243;
				var v277 = v242;
				var v278 = v241;
				var v279 = v240;
				var v280 = v239;
				var v281 = v238;
				var v282 = v237;
				var v283 = v236;
				if v245 {
					v275 = bitcast<f32>(signature_[7u].y);
					v276 = bitcast<f32>(signature_[7u].x);
					v277 = bitcast<f32>(signature_[6u].w);
					v278 = bitcast<f32>(signature_[7u].z);
					v279 = bitcast<f32>(signature_[7u].w);
					v280 = bitcast<f32>(signature_[8u].x);
					v281 = bitcast<f32>(signature_[8u].y);
					v282 = bitcast<f32>(signature_[8u].z);
					v283 = bitcast<f32>(signature_[8u].w);
				}
				let v284 = (v18 - (bitcast<f32>(signature_[9u].x) - (v231 * bitcast<f32>(signature_[9u].w))));
				let v285 = (v19 - (bitcast<f32>(signature_[9u].y) - (v231 * bitcast<f32>(signature_[10u].x))));
				let v286 = (v20 - (bitcast<f32>(signature_[9u].z) - (v231 * bitcast<f32>(signature_[10u].y))));
				let v287 = (((v277 * v284) + (v276 * v285)) + (v275 * v286));
				let v288 = (((v278 * v284) + (v279 * v285)) + (v280 * v286));
				let v289 = (((v281 * v284) + (v282 * v285)) + (v283 * v286));
				let v290 = (bitcast<f32>(signature_[11u].y) - v229);
				let v291 = (bitcast<f32>(signature_[11u].z) - v229);
				let v292 = (bitcast<f32>(signature_[11u].w) - v229);
				var v293 = 0u;
				if (max(max((abs(v287) - v290), (abs(v288) - v291)), (abs(v289) - v292)) > 0f) {
					let v294 = ((((select(0u, 2u, (v288 > v291)) | u32((v288 < (-v291)))) << 2u) | (select(0u, 2u, (v287 > v290)) | u32((v287 < (-v290))))) | ((select(0u, 2u, (v289 > v292)) | u32((v289 < (-v292)))) << 4u));
					v293 = v294;
				}
				v230 = v293;
			}
			var v295 = v186;
			if (v230 != 0u) {
				let v296 = (bitcast<f32>(signature_[5u].y) + bitcast<f32>(signature_[5u].x));
				let v297 = bitcast<f32>(signature_[10u].z);
				let v298 = bitcast<f32>(signature_[10u].w);
				let v299 = bitcast<f32>(signature_[11u].x);
				let v300 = (((v297 * v297) + (v298 * v298)) + (v299 * v299));
				var v301 = f32();
				var v302 = f32();
				var v303 = f32();
				var v304 = f32();
				var v305 = f32();
				var v306 = f32();
				var v307 = f32();
				var v308 = f32();
				var v309 = f32();
				var v310 = true;
				if (!((abs(v296) * v300) < 1e-20f)) {
					let v311 = sqrt(v300);
					let v312 = (v311 * (-v296));
					let v313 = (1f / v311);
					let v314 = (v297 * v313);
					let v315 = (v298 * v313);
					let v316 = (v299 * v313);
					let v317 = (abs(v312) < 0.03f);
					var v318 = f32();
					var v319 = true;
					if (!v317) {
						v318 = sin(v312);
						v319 = false;
					}
					var v320 = v318;
					if v319 {
						v320 = (v312 * (1f - ((v312 * v312) / 6f)));
					}
					let v321 = select((1f - cos(v312)), (v312 * (v320 * 0.5f)), v317);
					let v322 = bitcast<f32>(signature_[6u].w);
					let v323 = bitcast<f32>(signature_[7u].x);
					let v324 = bitcast<f32>(signature_[7u].y);
					let v325 = ((v315 * v324) - (v316 * v323));
					let v326 = ((v316 * v322) - (v314 * v324));
					let v327 = ((v314 * v323) - (v315 * v322));
					let v328 = bitcast<f32>(signature_[7u].z);
					let v329 = bitcast<f32>(signature_[7u].w);
					let v330 = bitcast<f32>(signature_[8u].x);
					let v331 = ((v315 * v330) - (v316 * v329));
					let v332 = ((v316 * v328) - (v314 * v330));
					let v333 = ((v314 * v329) - (v315 * v328));
					let v334 = bitcast<f32>(signature_[8u].y);
					let v335 = bitcast<f32>(signature_[8u].z);
					let v336 = bitcast<f32>(signature_[8u].w);
					let v337 = ((v315 * v336) - (v316 * v335));
					let v338 = ((v316 * v334) - (v314 * v336));
					let v339 = ((v314 * v335) - (v315 * v334));
					v301 = ((v336 + (v320 * v339)) + (v321 * ((v314 * v338) - (v315 * v337))));
					v302 = ((v335 + (v320 * v338)) + (v321 * ((v316 * v337) - (v314 * v339))));
					v303 = ((v334 + (v320 * v337)) + (v321 * ((v315 * v339) - (v316 * v338))));
					v304 = ((v330 + (v320 * v333)) + (v321 * ((v314 * v332) - (v315 * v331))));
					v305 = ((v329 + (v320 * v332)) + (v321 * ((v316 * v331) - (v314 * v333))));
					v306 = ((v328 + (v320 * v331)) + (v321 * ((v315 * v333) - (v316 * v332))));
					v307 = ((v322 + (v320 * v325)) + (v321 * ((v315 * v327) - (v316 * v326))));
					v308 = ((v323 + (v320 * v326)) + (v321 * ((v316 * v325) - (v314 * v327))));
					v309 = ((v324 + (v320 * v327)) + (v321 * ((v314 * v326) - (v315 * v325))));
					v310 = false;
				}
				var v340 = v309;
				var v341 = v308;
				var v342 = v307;
				var v343 = v306;
				var v344 = v305;
				var v345 = v304;
				var v346 = v303;
				var v347 = v302;
				var v348 = v301;
				if v310 {
					v340 = bitcast<f32>(signature_[7u].y);
					v341 = bitcast<f32>(signature_[7u].x);
					v342 = bitcast<f32>(signature_[6u].w);
					v343 = bitcast<f32>(signature_[7u].z);
					v344 = bitcast<f32>(signature_[7u].w);
					v345 = bitcast<f32>(signature_[8u].x);
					v346 = bitcast<f32>(signature_[8u].y);
					v347 = bitcast<f32>(signature_[8u].z);
					v348 = bitcast<f32>(signature_[8u].w);
				}
				let v349 = (v18 - (bitcast<f32>(signature_[9u].x) - (v296 * bitcast<f32>(signature_[9u].w))));
				let v350 = (v19 - (bitcast<f32>(signature_[9u].y) - (v296 * bitcast<f32>(signature_[10u].x))));
				let v351 = (v20 - (bitcast<f32>(signature_[9u].z) - (v296 * bitcast<f32>(signature_[10u].y))));
				let v352 = (((v342 * v349) + (v341 * v350)) + (v340 * v351));
				let v353 = (((v343 * v349) + (v344 * v350)) + (v345 * v351));
				let v354 = (((v346 * v349) + (v347 * v350)) + (v348 * v351));
				let v355 = bitcast<f32>(signature_[11u].y);
				let v356 = bitcast<f32>(signature_[11u].z);
				let v357 = bitcast<f32>(signature_[11u].w);
				var v358 = v230;
				var v359 = v186;
				var v360 = f32();
				loop {
					let v361 = v358;
					let v362 = v359;
					let v363 = countTrailingZeros(v361);
					let v364 = select(0f, 1f, (v363 < 2u));
					let v365 = select(0f, 1f, ((v363 & 30u) == 2u));
					let v366 = select(0f, 1f, (v363 > 3u));
					let v367 = ((v363 & 1u) == 0u);
					let v368 = (((v357 * v366) + ((v355 * v364) + (v356 * v365))) + ((v354 * select((-v366), v366, v367)) + ((v352 * select((-v364), v364, v367)) + (v353 * select((-v365), v365, v367)))));
					let v369 = (v362 - min(max(((1.25f - ((v368 * 0.5f) / v225)) * 1.3333334f), 0f), 1f));
					let v370 = ((v361 + 4294967295u) & v361);
					if (v370 == 0u) {
						v360 = v369;
						break;
					}
					else {
						v358 = v370;
						v359 = v369;
						continue;
					}
				}
				v295 = v360;
			}
			let v371 = signature_[15u].x;
			var v372 = 0u;
			var v373 = 0u;
			var v374 = 0u;
			if (signature_[15u].y != 0u) {
				let v375 = v371 * 2u + v6;
				let v376 = signature_[15u].z;
				let v377 = v376 + v6 * 2u;
				let v378 = nearby_[v375];
				v372 = v378.x;
				v373 = signature_[1u].x;
				v374 = v377;
			}
			var v379 = v295;
			var v380 = 0f;
			var v381 = 0f;
			if (v372 != 0u) {
				let v382 = signature_[17u].z;
				let v383 = signature_[17u].x;
				var v384 = 0u;
				var v385 = v295;
				var v386 = 0f;
				var v387 = 0f;
				var v388 = f32();
				var v389 = f32();
				var v390 = f32();
				loop {
					let v391 = v384;
					let v392 = v385;
					let v393 = v386;
					let v394 = v387;
					let v395 = v374 + (v391 * v373) * 2u;
					let v396 = contacts_[v395];
					let v397 = contacts_[v395 + 1u];
					let v398 = min(max(((1.25f - ((bitcast<f32>(v396.w) * 0.5f) / v225)) * 1.3333334f), 0f), 1f);
					let v399 = (v397.w & 4095u);
					let v400 = (v392 - v398);
					var v401 = v394;
					var v402 = v393;
					if (v399 < v382) {
						let v403 = v383 * 4u + v399;
						let v404 = collider_temperatures_[v403];
						let v405 = bitcast<f32>(v404);
						var v406 = v393;
						var v407 = v394;
						if (v405 >= (-273.15f)) {
							let v408 = thermals_[v14];
							let v409 = (v398 * (v226 * (bitcast<f32>(v408.z) * 2f)));
							v406 = (v393 + v409);
							v407 = (v394 + ((v405 - v24) * v409));
						}
						v401 = v407;
						v402 = v406;
					}
					let v410 = (v391 + 1u);
					if (v410 == v372) {
						v388 = v401;
						v389 = v402;
						v390 = v400;
						break;
					}
					else {
						v384 = v410;
						v385 = v400;
						v386 = v402;
						v387 = v401;
						continue;
					}
				}
				v379 = v390;
				v380 = v389;
				v381 = v388;
			}
			let v411 = (v226 * (v226 * (max(v379, 0f) * bitcast<f32>(signature_[18u].z))));
			let v412 = thermals_[v14];
			let v413 = bitcast<f32>(v412.y);
			let v414 = (v25 + (v228 * ((v185 * v226) + ((v381 + ((bitcast<f32>(signature_[18u].y) - v24) * v411)) / (((v228 * (v380 + v411)) / v413) + 1f)))));
			let v415 = thermals_[v14 + 1u];
			let v416 = min(max((v24 + (v414 / v413)), bitcast<f32>(v412.w)), bitcast<f32>(v415.x));
			let v417 = signature_[16u].z;
			let v418 = v417 + v6;
			heat_next_[v418] = vec4u(bitcast<u32>(v416), bitcast<u32>((v414 - (v413 * (v416 - v24)))), bitcast<u32>((bitcast<f32>(v412.z) / (1f - v32))), bitcast<u32>(bitcast<f32>(materials_[v29].x)));
		}
	}
}
