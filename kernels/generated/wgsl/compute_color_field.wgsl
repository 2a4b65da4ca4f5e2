@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> color_field_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			let v14 = signature_[17u].z;
			let v15 = v14 + v6;
			let v16 = point_[v15];
			let v17 = bitcast<f32>(v16.x);
			let v18 = bitcast<f32>(v16.y);
			let v19 = bitcast<f32>(v16.z);
			let v20 = bitcast<f32>(signature_[0u].z);
			let v21 = (1f / (v20 * 4.4f));
			let v22 = signature_[15u].z;
			let v23 = v22 * 4u + v6;
			let v24 = neighbor_count_[v23];
			let v25 = select((v24 & 1073741823u), 0u, (v24 == 4294967295u));
			let v26 = signature_[15u].x;
			let v27 = v26 + v6;
			let v28 = neighbors_[v27 * 4u];
			let v29 = neighbors_[v27 * 4u + 1u];
			let v30 = neighbors_[v27 * 4u + 2u];
			let v31 = neighbors_[v27 * 4u + 3u];
			let v32 = signature_[16u].z;
			let v33 = (v32 > 2097152u);
			var v34 = 0u;
			if v33 {
				let v35 = v26 + u32(i32(((v32 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
				let v36 = v35 * 4u + v6;
				let v37 = neighbors_[v36];
				v34 = v37;
			}
			var v38 = 0u;
			var v39 = 0f;
			var v40 = 0f;
			var v41 = 0f;
			var v42 = 0f;
			if (v25 != 0u) {
				let v43 = (((signature_[16u].x + 5u) / 6u) << 2u);
				let v44 = ((v25 + 4294967295u) / 6u);
				let v45 = (v44 + 1u);
				let v46 = v26 * 4u + v6;
				var v47 = v31;
				var v48 = v30;
				var v49 = v29;
				var v50 = v28;
				var v51 = 0u;
				var v52 = 1u;
				var v53 = v34;
				var v54 = 0f;
				var v55 = 0f;
				var v56 = 0f;
				var v57 = 0f;
				var v58 = f32();
				var v59 = f32();
				var v60 = f32();
				var v61 = f32();
				loop {
					let v62 = v47;
					let v63 = v48;
					let v64 = v49;
					let v65 = v50;
					let v66 = v51;
					let v67 = v52;
					let v68 = v53;
					let v69 = v54;
					let v70 = v55;
					let v71 = v56;
					let v72 = v57;
					let v73 = (v65 & 2097151u);
					let v74 = (rotate_in(v64, v65, 11u) & 2097151u);
					let v75 = (v64 >> 10u);
					let v76 = (v63 & 2097151u);
					let v77 = (rotate_in(v62, v63, 11u) & 2097151u);
					let v78 = (v62 >> 10u);
					var v79 = v73;
					var v80 = v74;
					var v81 = v75;
					var v82 = v76;
					var v83 = v77;
					var v84 = v78;
					if (v68 != 0u) {
						v79 = (((v68 << 21u) & 31457280u) | v73);
						v80 = (((v68 << 17u) & 31457280u) | v74);
						v81 = (((v68 << 13u) & 31457280u) | v75);
						v82 = (((v68 << 9u) & 31457280u) | v76);
						v83 = (((v68 << 5u) & 31457280u) | v77);
						v84 = (((v68 << 1u) & 31457280u) | v78);
					}
					let v85 = (v66 + 6u);
					var v86 = v62;
					var v87 = v63;
					var v88 = v64;
					var v89 = v65;
					var v90 = v68;
					if (v85 < v25) {
						let v91 = v27 + (v67 * v32);
						let v92 = neighbors_[v91 * 4u];
						let v93 = neighbors_[v91 * 4u + 1u];
						let v94 = neighbors_[v91 * 4u + 2u];
						let v95 = neighbors_[v91 * 4u + 3u];
						var v96 = 0u;
						if v33 {
							let v97 = v46 + ((v67 + v43) * v32);
							let v98 = neighbors_[v97];
							v96 = v98;
						}
						v86 = v95;
						v87 = v94;
						v88 = v93;
						v89 = v92;
						v90 = v96;
					}
					let v99 = v14 + v79;
					let v100 = point_[v99];
					let v101 = (v21 * (bitcast<f32>(v100.x) - v17));
					let v102 = (v21 * (bitcast<f32>(v100.y) - v18));
					let v103 = (v21 * (bitcast<f32>(v100.z) - v19));
					let v104 = max((1f - (((v101 * v101) + (v102 * v102)) + (v103 * v103))), 0f);
					let v105 = (v104 * v104);
					let v106 = v14 + v80;
					let v107 = point_[v106];
					let v108 = (v21 * (bitcast<f32>(v107.x) - v17));
					let v109 = (v21 * (bitcast<f32>(v107.y) - v18));
					let v110 = (v21 * (bitcast<f32>(v107.z) - v19));
					let v111 = max((1f - (((v108 * v108) + (v109 * v109)) + (v110 * v110))), 0f);
					let v112 = (v111 * v111);
					let v113 = v14 + v81;
					let v114 = point_[v113];
					let v115 = (v21 * (bitcast<f32>(v114.x) - v17));
					let v116 = (v21 * (bitcast<f32>(v114.y) - v18));
					let v117 = (v21 * (bitcast<f32>(v114.z) - v19));
					let v118 = max((1f - (((v115 * v115) + (v116 * v116)) + (v117 * v117))), 0f);
					let v119 = (v118 * v118);
					let v120 = v14 + v82;
					let v121 = point_[v120];
					let v122 = (v21 * (bitcast<f32>(v121.x) - v17));
					let v123 = (v21 * (bitcast<f32>(v121.y) - v18));
					let v124 = (v21 * (bitcast<f32>(v121.z) - v19));
					let v125 = max((1f - (((v122 * v122) + (v123 * v123)) + (v124 * v124))), 0f);
					let v126 = (v125 * v125);
					let v127 = v14 + v83;
					let v128 = point_[v127];
					let v129 = (v21 * (bitcast<f32>(v128.x) - v17));
					let v130 = (v21 * (bitcast<f32>(v128.y) - v18));
					let v131 = (v21 * (bitcast<f32>(v128.z) - v19));
					let v132 = max((1f - (((v129 * v129) + (v130 * v130)) + (v131 * v131))), 0f);
					let v133 = (v132 * v132);
					let v134 = v14 + v84;
					let v135 = point_[v134];
					let v136 = (v21 * (bitcast<f32>(v135.x) - v17));
					let v137 = (v21 * (bitcast<f32>(v135.y) - v18));
					let v138 = (v21 * (bitcast<f32>(v135.z) - v19));
					let v139 = max((1f - (((v136 * v136) + (v137 * v137)) + (v138 * v138))), 0f);
					let v140 = (v139 * v139);
					let v141 = ((((((v69 + (v104 * v105)) + (v111 * v112)) + (v118 * v119)) + (v125 * v126)) + (v132 * v133)) + (v139 * v140));
					let v142 = ((((((v70 + (v101 * v105)) + (v108 * v112)) + (v115 * v119)) + (v122 * v126)) + (v129 * v133)) + (v136 * v140));
					let v143 = ((((((v71 + (v102 * v105)) + (v109 * v112)) + (v116 * v119)) + (v123 * v126)) + (v130 * v133)) + (v137 * v140));
					let v144 = ((((((v72 + (v103 * v105)) + (v110 * v112)) + (v117 * v119)) + (v124 * v126)) + (v131 * v133)) + (v138 * v140));
					if (v67 == v45) {
						v58 = v141;
						v59 = v142;
						v60 = v143;
						v61 = v144;
						break;
					}
					else {
						v47 = v86;
						v48 = v87;
						v49 = v88;
						v50 = v89;
						v51 = v85;
						v52 = (v67 + 1u);
						v53 = v90;
						v54 = v141;
						v55 = v142;
						v56 = v143;
						v57 = v144;
						continue;
					}
				}
				v38 = ((v44 * 6u) + 6u);
				v39 = v58;
				v40 = v59;
				v41 = v60;
				v42 = v61;
			}
			let v145 = (v39 + (1f - f32((v38 - v25))));
			let v146 = (v20 * 3.2f);
			var v147 = 0u;
			if (signature_[8u].z != 0u) {
				let v148 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v149 = bitcast<f32>(signature_[6u].z);
				let v150 = bitcast<f32>(signature_[6u].w);
				let v151 = bitcast<f32>(signature_[7u].x);
				let v152 = (((v149 * v149) + (v150 * v150)) + (v151 * v151));
				var v153 = f32();
				var v154 = f32();
				var v155 = f32();
				var v156 = f32();
				var v157 = f32();
				var v158 = f32();
				var v159 = f32();
				var v160 = f32();
				var v161 = f32();
				var v162 = true;
				if (!((abs(v148) * v152) < 1e-20f)) {
					let v163 = sqrt(v152);
					let v164 = (v163 * (-v148));
					let v165 = (1f / v163);
					let v166 = (v149 * v165);
					let v167 = (v150 * v165);
					let v168 = (v151 * v165);
					let v169 = (abs(v164) < 0.03f);
					var v170 = f32();
					var v171 = true;
					if (!v169) {
						v170 = sin(v164);
						v171 = false;
					}
					var v172 = v170;
					if v171 {
						v172 = (v164 * (1f - ((v164 * v164) / 6f)));
					}
					let v173 = select((1f - cos(v164)), (v164 * (v172 * 0.5f)), v169);
					let v174 = bitcast<f32>(signature_[2u].w);
					let v175 = bitcast<f32>(signature_[3u].x);
					let v176 = bitcast<f32>(signature_[3u].y);
					let v177 = ((v167 * v176) - (v168 * v175));
					let v178 = ((v168 * v174) - (v166 * v176));
					let v179 = ((v166 * v175) - (v167 * v174));
					let v180 = bitcast<f32>(signature_[3u].z);
					let v181 = bitcast<f32>(signature_[3u].w);
					let v182 = bitcast<f32>(signature_[4u].x);
					let v183 = ((v167 * v182) - (v168 * v181));
					let v184 = ((v168 * v180) - (v166 * v182));
					let v185 = ((v166 * v181) - (v167 * v180));
					let v186 = bitcast<f32>(signature_[4u].y);
					let v187 = bitcast<f32>(signature_[4u].z);
					let v188 = bitcast<f32>(signature_[4u].w);
					let v189 = ((v167 * v188) - (v168 * v187));
					let v190 = ((v168 * v186) - (v166 * v188));
					let v191 = ((v166 * v187) - (v167 * v186));
					v153 = ((v188 + (v172 * v191)) + (v173 * ((v166 * v190) - (v167 * v189))));
					v154 = ((v187 + (v172 * v190)) + (v173 * ((v168 * v189) - (v166 * v191))));
					v155 = ((v186 + (v172 * v189)) + (v173 * ((v167 * v191) - (v168 * v190))));
					v156 = ((v182 + (v172 * v185)) + (v173 * ((v166 * v184) - (v167 * v183))));
					v157 = ((v181 + (v172 * v184)) + (v173 * ((v168 * v183) - (v166 * v185))));
					v158 = ((v180 + (v172 * v183)) + (v173 * ((v167 * v185) - (v168 * v184))));
					v159 = ((v174 + (v172 * v177)) + (v173 * ((v167 * v179) - (v168 * v178))));
					v160 = ((v175 + (v172 * v178)) + (v173 * ((v168 * v177) - (v166 * v179))));
					v161 = ((v176 + (v172 * v179)) + (v173 * ((v166 * v178) - (v167 * v177))));
					v162 = false;
				}
				var v192 = v161;
				var v193 = v160;
				var v194 = v159;
				var v195 = v158;
				var v196 = v157;
				var v197 = v156;
				var v198 = v155;
				var v199 = v154;
				var v200 = v153;
				if v162 {
					v192 = bitcast<f32>(signature_[3u].y);
					v193 = bitcast<f32>(signature_[3u].x);
					v194 = bitcast<f32>(signature_[2u].w);
					v195 = bitcast<f32>(signature_[3u].z);
					v196 = bitcast<f32>(signature_[3u].w);
					v197 = bitcast<f32>(signature_[4u].x);
					v198 = bitcast<f32>(signature_[4u].y);
					v199 = bitcast<f32>(signature_[4u].z);
					v200 = bitcast<f32>(signature_[4u].w);
				}
				let v201 = (v17 - (bitcast<f32>(signature_[5u].x) - (v148 * bitcast<f32>(signature_[5u].w))));
				let v202 = (v18 - (bitcast<f32>(signature_[5u].y) - (v148 * bitcast<f32>(signature_[6u].x))));
				let v203 = (v19 - (bitcast<f32>(signature_[5u].z) - (v148 * bitcast<f32>(signature_[6u].y))));
				let v204 = (((v194 * v201) + (v193 * v202)) + (v192 * v203));
				let v205 = (((v195 * v201) + (v196 * v202)) + (v197 * v203));
				let v206 = (((v198 * v201) + (v199 * v202)) + (v200 * v203));
				let v207 = (bitcast<f32>(signature_[7u].y) - v146);
				let v208 = (bitcast<f32>(signature_[7u].z) - v146);
				let v209 = (bitcast<f32>(signature_[7u].w) - v146);
				var v210 = 0u;
				if (max(max((abs(v204) - v207), (abs(v205) - v208)), (abs(v206) - v209)) > 0f) {
					let v211 = ((((select(0u, 2u, (v205 > v208)) | u32((v205 < (-v208)))) << 2u) | (select(0u, 2u, (v204 > v207)) | u32((v204 < (-v207))))) | ((select(0u, 2u, (v206 > v209)) | u32((v206 < (-v209)))) << 4u));
					v210 = v211;
				}
				v147 = v210;
			}
			let v212 = signature_[18u].z;
			var v213 = 0u;
			var v214 = 0u;
			var v215 = 0u;
			if (signature_[18u].w != 0u) {
				let v216 = signature_[19u].x;
				let v217 = v216 + v6 * 2u;
				let v218 = v212 * 2u + v6;
				let v219 = nearby_[v218];
				v213 = (vec2u(v219.x, v219.y).x & 15u);
				v214 = v32;
				v215 = v217;
			}
			var v220 = v145;
			var v221 = v42;
			var v222 = v41;
			var v223 = v40;
			if ((v213 | v147) != 0u) {
				var v224 = 0u;
				if (v147 != 0u) {
					let v225 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v226 = bitcast<f32>(signature_[6u].z);
					let v227 = bitcast<f32>(signature_[6u].w);
					let v228 = bitcast<f32>(signature_[7u].x);
					let v229 = (((v226 * v226) + (v227 * v227)) + (v228 * v228));
					var v230 = f32();
					var v231 = f32();
					var v232 = f32();
					var v233 = f32();
					var v234 = f32();
					var v235 = f32();
					var v236 = f32();
					var v237 = f32();
					var v238 = f32();
					var v239 = true;
					if (!((abs(v225) * v229) < 1e-20f)) {
						let v240 = sqrt(v229);
						let v241 = (v240 * (-v225));
						let v242 = (1f / v240);
						let v243 = (v226 * v242);
						let v244 = (v227 * v242);
						let v245 = (v228 * v242);
						let v246 = (abs(v241) < 0.03f);
						var v247 = f32();
						var v248 = true;
						if (!v246) {
							v247 = sin(v241);
							v248 = false;
						}
						var v249 = v247;
						if v248 {
							v249 = (v241 * (1f - ((v241 * v241) / 6f)));
						}
						let v250 = select((1f - cos(v241)), (v241 * (v249 * 0.5f)), v246);
						let v251 = bitcast<f32>(signature_[2u].w);
						let v252 = bitcast<f32>(signature_[3u].x);
						let v253 = bitcast<f32>(signature_[3u].y);
						let v254 = ((v244 * v253) - (v245 * v252));
						let v255 = ((v245 * v251) - (v243 * v253));
						let v256 = ((v243 * v252) - (v244 * v251));
						let v257 = bitcast<f32>(signature_[3u].z);
						let v258 = bitcast<f32>(signature_[3u].w);
						let v259 = bitcast<f32>(signature_[4u].x);
						let v260 = ((v244 * v259) - (v245 * v258));
						let v261 = ((v245 * v257) - (v243 * v259));
						let v262 = ((v243 * v258) - (v244 * v257));
						let v263 = bitcast<f32>(signature_[4u].y);
						let v264 = bitcast<f32>(signature_[4u].z);
						let v265 = bitcast<f32>(signature_[4u].w);
						let v266 = ((v244 * v265) - (v245 * v264));
						let v267 = ((v245 * v263) - (v243 * v265));
						let v268 = ((v243 * v264) - (v244 * v263));
						v230 = ((v265 + (v249 * v268)) + (v250 * ((v243 * v267) - (v244 * v266))));
						v231 = ((v264 + (v249 * v267)) + (v250 * ((v245 * v266) - (v243 * v268))));
						v232 = ((v263 + (v249 * v266)) + (v250 * ((v244 * v268) - (v245 * v267))));
						v233 = ((v259 + (v249 * v262)) + (v250 * ((v243 * v261) - (v244 * v260))));
						v234 = ((v258 + (v249 * v261)) + (v250 * ((v245 * v260) - (v243 * v262))));
						v235 = ((v257 + (v249 * v260)) + (v250 * ((v244 * v262) - (v245 * v261))));
						v236 = ((v251 + (v249 * v254)) + (v250 * ((v244 * v256) - (v245 * v255))));
						v237 = ((v252 + (v249 * v255)) + (v250 * ((v245 * v254) - (v243 * v256))));
						v238 = ((v253 + (v249 * v256)) + (v250 * ((v243 * v255) - (v244 * v254))));
						v239 = false;
					}
					var v269 = v238;
					var v270 = v237;
					var v271 = v236;
					var v272 = v235;
					var v273 = v234;
					var v274 = v233;
					var v275 = v232;
					var v276 = v231;
					var v277 = v230;
					if v239 {
						v269 = bitcast<f32>(signature_[3u].y);
						v270 = bitcast<f32>(signature_[3u].x);
						v271 = bitcast<f32>(signature_[2u].w);
						v272 = bitcast<f32>(signature_[3u].z);
						v273 = bitcast<f32>(signature_[3u].w);
						v274 = bitcast<f32>(signature_[4u].x);
						v275 = bitcast<f32>(signature_[4u].y);
						v276 = bitcast<f32>(signature_[4u].z);
						v277 = bitcast<f32>(signature_[4u].w);
					}
					let v278 = (v17 - (bitcast<f32>(signature_[5u].x) - (v225 * bitcast<f32>(signature_[5u].w))));
					let v279 = (v18 - (bitcast<f32>(signature_[5u].y) - (v225 * bitcast<f32>(signature_[6u].x))));
					let v280 = (v19 - (bitcast<f32>(signature_[5u].z) - (v225 * bitcast<f32>(signature_[6u].y))));
					let v281 = (((v271 * v278) + (v270 * v279)) + (v269 * v280));
					let v282 = (((v272 * v278) + (v273 * v279)) + (v274 * v280));
					let v283 = (((v275 * v278) + (v276 * v279)) + (v277 * v280));
					let v284 = bitcast<f32>(signature_[7u].y);
					let v285 = bitcast<f32>(signature_[7u].z);
					let v286 = bitcast<f32>(signature_[7u].w);
					var v287 = v147;
					var v288 = 0u;
					var v289 = u32();
					loop {
						let v290 = v287;
						let v291 = v288;
						let v292 = countTrailingZeros(v290);
						let v293 = select(0f, 1f, (v292 < 2u));
						let v294 = select(0f, 1f, ((v292 & 30u) == 2u));
						let v295 = select(0f, 1f, (v292 > 3u));
						let v296 = ((v292 & 1u) == 0u);
						let v297 = select((-v295), v295, v296);
						let v298 = select((-v294), v294, v296);
						let v299 = select((-v293), v293, v296);
						let v300 = (((v286 * v295) + ((v284 * v293) + (v285 * v294))) + ((v283 * v297) + ((v281 * v299) + (v282 * v298))));
						let v301 = ((v275 * v297) + ((v271 * v299) + (v272 * v298)));
						let v302 = ((v276 * v297) + ((v270 * v299) + (v273 * v298)));
						let v303 = ((v277 * v297) + ((v269 * v299) + (v274 * v298)));
						var v304 = 0u;
						if (v291 != 0u) {
							var v305 = v291;
							var v306 = u32();
							loop {
								let v307 = v305;
								let v308 = (v307 + 4294967295u);
								let v309 = v308 * 2u;
								let v310 = stack[v309 * 4u + 4u];
								var v311 = v307;
								var v312 = true;
								if (bitcast<f32>(v310) > v300) {
									if (v307 < 5u) {
										let v313 = v307 * 2u;
										let v314 = stack[v309 * 4u + 1u];
										let v315 = stack[v309 * 4u + 2u];
										let v316 = stack[v309 * 4u + 3u];
										let v317 = stack[v309 * 4u + 4u];
										let v318 = stack[v309 * 4u + 5u];
										let v319 = stack[v309 * 4u + 6u];
										let v320 = stack[v309 * 4u + 7u];
										let v321 = stack[v309 * 4u + 8u];
										stack[v313 * 4u + 1u] = v314;
										stack[v313 * 4u + 2u] = v315;
										stack[v313 * 4u + 3u] = v316;
										stack[v313 * 4u + 4u] = v317;
										stack[v313 * 4u + 5u] = v318;
										stack[v313 * 4u + 6u] = v319;
										stack[v313 * 4u + 7u] = v320;
										stack[v313 * 4u + 8u] = v321;
									}
									v311 = 0u;
									v312 = (v308 == 0u);
								}
								if v312 {
									v306 = v311;
									break;
								}
								else {
									v305 = v308;
									continue;
								}
							}
							v304 = v306;
						}
						if (v304 < 5u) {
							let v322 = v304 * 2u;
							stack[v322 * 4u + 1u] = bitcast<u32>(v301);
							stack[v322 * 4u + 2u] = bitcast<u32>(v302);
							stack[v322 * 4u + 3u] = bitcast<u32>(v303);
							stack[v322 * 4u + 4u] = bitcast<u32>(v300);
							stack[v322 * 4u + 5u] = 1065353216u;
							stack[v322 * 4u + 6u] = 4294967295u;
							stack[v322 * 4u + 7u] = 0u;
							stack[v322 * 4u + 8u] = 2137108966u;
						}
						let v323 = (min(v291, 4u) + 1u);
						let v324 = ((v290 + 4294967295u) & v290);
						if (v324 == 0u) {
							v289 = v323;
							break;
						}
						else {
							v287 = v324;
							v288 = v323;
							continue;
						}
					}
					v224 = v289;
				}
				var v325 = v224;
				if (v213 != 0u) {
					let v326 = (v213 != 1u);
					let v327 = signature_[13u].x;
					var v328 = 0u;
					var v329 = v224;
					var v330 = u32();
					loop {
						let v331 = v328;
						let v332 = v329;
						let v333 = v215 + (v331 * v214) * 2u;
						let v334 = contacts_[v333];
						let v335 = bitcast<f32>(v334.x);
						let v336 = bitcast<f32>(v334.y);
						let v337 = bitcast<f32>(v334.z);
						let v338 = bitcast<f32>(v334.w);
						let v339 = contacts_[v333 + 1u];
						let v340 = bitcast<f32>(v339.x);
						let v341 = bitcast<f32>(v339.y);
						let v342 = bitcast<f32>(v339.z);
						let v343 = (v339.w & 4095u);
						var v344 = 0f;
						if v326 {
							let v345 = v327 + v343 * 27u;
							let v346 = colliders_[v345 + 26u];
							v344 = ((bitcast<f32>(v346.y) + bitcast<f32>(v346.z)) + bitcast<f32>(v346.w));
						}
						let v347 = (v339.w >> 12u);
						let v348 = (((v340 * v340) + (v341 * v341)) + (v342 * v342));
						let v349 = (v348 > 0f);
						let v350 = (((v335 * v340) + (v336 * v341)) + (v337 * v342));
						let v351 = ((v350 < 0f) & ((v350 * v350) > (v348 * 0.85f)));
						let v352 = select(3e+38f, v344, (v344 > 0f));
						var v353 = 0u;
						if (v332 != 0u) {
							var v354 = v332;
							var v355 = u32();
							loop {
								let v356 = v354;
								let v357 = (v356 + 4294967295u);
								let v358 = v357 * 2u;
								let v359 = stack[v358 * 4u + 4u];
								var v360 = v356;
								var v361 = true;
								if (bitcast<f32>(v359) > v338) {
									if (v356 < 5u) {
										let v362 = v356 * 2u;
										let v363 = stack[v358 * 4u + 1u];
										let v364 = stack[v358 * 4u + 2u];
										let v365 = stack[v358 * 4u + 3u];
										let v366 = stack[v358 * 4u + 4u];
										let v367 = stack[v358 * 4u + 5u];
										let v368 = stack[v358 * 4u + 6u];
										let v369 = stack[v358 * 4u + 7u];
										let v370 = stack[v358 * 4u + 8u];
										stack[v362 * 4u + 1u] = v363;
										stack[v362 * 4u + 2u] = v364;
										stack[v362 * 4u + 3u] = v365;
										stack[v362 * 4u + 4u] = v366;
										stack[v362 * 4u + 5u] = v367;
										stack[v362 * 4u + 6u] = v368;
										stack[v362 * 4u + 7u] = v369;
										stack[v362 * 4u + 8u] = v370;
									}
									v360 = 0u;
									v361 = (v357 == 0u);
								}
								if v361 {
									v355 = v360;
									break;
								}
								else {
									v354 = v357;
									continue;
								}
							}
							v353 = v355;
						}
						if (v353 < 5u) {
							let v371 = v353 * 2u;
							stack[v371 * 4u + 1u] = bitcast<u32>(v335);
							stack[v371 * 4u + 2u] = bitcast<u32>(v336);
							stack[v371 * 4u + 3u] = bitcast<u32>(v337);
							stack[v371 * 4u + 4u] = bitcast<u32>(v338);
							stack[v371 * 4u + 5u] = 1065353216u;
							stack[v371 * 4u + 6u] = v343;
							stack[v371 * 4u + 7u] = ((select(0u, 1048576u, v349) | v347) | select(0u, 2097152u, v351));
							stack[v371 * 4u + 8u] = bitcast<u32>(v352);
						}
						let v372 = (min(v332, 4u) + 1u);
						let v373 = (v331 + 1u);
						if (v373 == v213) {
							v330 = v372;
							break;
						}
						else {
							v328 = v373;
							v329 = v372;
							continue;
						}
					}
					v325 = v330;
				}
				let v374 = (v325 > 1u);
				if ((v213 != 0u) & v374) {
					var v375 = 0u;
					loop {
						let v376 = v375;
						let v377 = v376 * 2u;
						let v378 = stack[v377 * 4u + 4u];
						stack[v376 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v378));
						let v379 = stack[v377 * 4u + 1u];
						let v380 = stack[v377 * 4u + 2u];
						let v381 = stack[v377 * 4u + 3u];
						stack[v376 * 4u + 42u] = v379;
						stack[v376 * 4u + 43u] = v380;
						stack[v376 * 4u + 44u] = v381;
						let v382 = (v376 + 1u);
						if (v382 == v325) {
							break;
						}
						else {
							v375 = v382;
							continue;
						}
					}
					let v383 = stack[41u];
					let v384 = bitcast<f32>(v383);
					var v385 = 0u;
					loop {
						let v386 = v385;
						let v387 = stack[v386 * 4u + 41u];
						let v388 = stack[v386 * 4u + 42u];
						let v389 = bitcast<f32>(v388);
						let v390 = stack[v386 * 4u + 43u];
						let v391 = bitcast<f32>(v390);
						let v392 = stack[v386 * 4u + 44u];
						let v393 = bitcast<f32>(v392);
						var v394 = v393;
						var v395 = v391;
						var v396 = v389;
						var v397 = bitcast<f32>(v387);
						var v398 = 0u;
						var v399 = f32();
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						loop {
							let v403 = v394;
							let v404 = v395;
							let v405 = v396;
							let v406 = v397;
							let v407 = v398;
							let v408 = stack[v407 * 4u + 42u];
							let v409 = bitcast<f32>(v408);
							let v410 = stack[v407 * 4u + 43u];
							let v411 = bitcast<f32>(v410);
							let v412 = stack[v407 * 4u + 44u];
							let v413 = bitcast<f32>(v412);
							let v414 = min(max((((((v389 * v409) + (v391 * v411)) + (v393 * v413)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v415 = v406;
							var v416 = v405;
							var v417 = v404;
							var v418 = v403;
							if (!((v407 == v386) | (v414 == 0f))) {
								let v419 = stack[v407 * 4u + 41u];
								let v420 = bitcast<f32>(v419);
								let v421 = (max((v384 * (1f - (((v405 * v409) + (v404 * v411)) + (v403 * v413)))), 0f) + 1e-09f);
								let v422 = min(max(((((v406 - v420) * 0.5f) / v421) + 0.5f), 0f), 1f);
								let v423 = (v414 * v422);
								let v424 = (v405 + ((v409 - v405) * v423));
								let v425 = (v404 + ((v411 - v404) * v423));
								let v426 = (v403 + ((v413 - v403) * v423));
								let v427 = inverseSqrt((((v426 * v426) + ((v424 * v424) + (v425 * v425))) + 1e-30f));
								v415 = (v406 + (v423 * ((v420 - v406) - (v421 * (1f - v422)))));
								v416 = (v427 * v424);
								v417 = (v427 * v425);
								v418 = (v427 * v426);
							}
							let v428 = (v407 + 1u);
							if (v428 == v325) {
								v399 = v415;
								v400 = v416;
								v401 = v417;
								v402 = v418;
								break;
							}
							else {
								v394 = v418;
								v395 = v417;
								v396 = v416;
								v397 = v415;
								v398 = v428;
								continue;
							}
						}
						let v429 = v386 * 2u;
						stack[v429 * 4u + 4u] = bitcast<u32>(v399);
						stack[v429 * 4u + 1u] = bitcast<u32>(v400);
						stack[v429 * 4u + 2u] = bitcast<u32>(v401);
						stack[v429 * 4u + 3u] = bitcast<u32>(v402);
						let v430 = (v386 + 1u);
						if (v430 == v325) {
							break;
						}
						else {
							v385 = v430;
							continue;
						}
					}
				}
				if v374 {
					var v431 = 1u;
					loop {
						let v432 = v431;
						let v433 = v432 * 2u;
						let v434 = stack[v433 * 4u + 5u];
						let v435 = stack[v433 * 4u + 1u];
						let v436 = bitcast<f32>(v435);
						let v437 = stack[v433 * 4u + 2u];
						let v438 = bitcast<f32>(v437);
						let v439 = stack[v433 * 4u + 3u];
						let v440 = bitcast<f32>(v439);
						var v441 = bitcast<f32>(v434);
						var v442 = 0u;
						var v443 = f32();
						loop {
							let v444 = v441;
							let v445 = v442;
							let v446 = v445 * 2u;
							let v447 = stack[v446 * 4u + 1u];
							let v448 = stack[v446 * 4u + 2u];
							let v449 = stack[v446 * 4u + 3u];
							let v450 = (v444 * (1f - min(max((((((v436 * bitcast<f32>(v447)) + (v438 * bitcast<f32>(v448))) + (v440 * bitcast<f32>(v449))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v451 = (v445 + 1u);
							if (v451 == v432) {
								v443 = v450;
								break;
							}
							else {
								v441 = v450;
								v442 = v451;
								continue;
							}
						}
						stack[v433 * 4u + 5u] = bitcast<u32>(v443);
						let v452 = (v432 + 1u);
						if (v452 == v325) {
							break;
						}
						else {
							v431 = v452;
							continue;
						}
					}
				}
				var v453 = v145;
				var v454 = v42;
				var v455 = v41;
				var v456 = v40;
				if (v325 != 0u) {
					let v457 = (signature_[2u].z == 0u);
					let v458 = select(0.9087009f, 1.5325383f, v457);
					let v459 = select(0.6265096f, 1.20229f, v457);
					var v460 = 0u;
					var v461 = v145;
					var v462 = v42;
					var v463 = v41;
					var v464 = v40;
					var v465 = f32();
					var v466 = f32();
					var v467 = f32();
					var v468 = f32();
					loop {
						let v469 = v460;
						let v470 = v461;
						let v471 = v462;
						let v472 = v463;
						let v473 = v464;
						let v474 = v469 * 2u;
						let v475 = stack[v474 * 4u + 1u];
						let v476 = stack[v474 * 4u + 2u];
						let v477 = stack[v474 * 4u + 3u];
						let v478 = stack[v474 * 4u + 4u];
						let v479 = stack[v474 * 4u + 5u];
						let v480 = bitcast<f32>(v479);
						let v481 = min(max(((1.25f - ((bitcast<f32>(v478) * 0.5f) / v20)) * 1.3333334f), 0f), 1f);
						let v482 = (v470 + (v481 * ((v458 * v480) * v481)));
						let v483 = (v481 * ((v459 * v480) * v481));
						let v484 = (v473 - (bitcast<f32>(v475) * v483));
						let v485 = (v472 - (bitcast<f32>(v476) * v483));
						let v486 = (v471 - (bitcast<f32>(v477) * v483));
						let v487 = (v469 + 1u);
						if (v487 == v325) {
							v465 = v482;
							v466 = v484;
							v467 = v485;
							v468 = v486;
							break;
						}
						else {
							v460 = v487;
							v461 = v482;
							v462 = v486;
							v463 = v485;
							v464 = v484;
							continue;
						}
					}
					v453 = v465;
					v454 = v468;
					v455 = v467;
					v456 = v466;
				}
				v220 = v453;
				v221 = v454;
				v222 = v455;
				v223 = v456;
			}
			let v488 = (signature_[2u].z == 0u);
			let v489 = select(1.5961447f, 0.83174604f, v488);
			let v490 = (v223 * v489);
			let v491 = (v222 * v489);
			let v492 = (v221 * v489);
			let v493 = ((v492 * v492) + ((v490 * v490) + (v491 * v491)));
			var v494 = v490;
			var v495 = v491;
			var v496 = v492;
			if (v493 > 2.25f) {
				let v497 = (inverseSqrt(v493) * 1.5f);
				v494 = (v490 * v497);
				v495 = (v491 * v497);
				v496 = (v492 * v497);
			}
			let v498 = bitcast<f32>(materials_[v13 + 1u].z);
			let v499 = signature_[19u].z;
			let v500 = v499 + v6;
			color_field_[v500] = vec4u(bitcast<u32>((v494 * v498)), bitcast<u32>((v495 * v498)), bitcast<u32>((v496 * v498)), bitcast<u32>((max((1.12f - (v220 * select(0.2613233f, 0.1451009f, v488))), 0f) * v498)));
		}
	}
}
